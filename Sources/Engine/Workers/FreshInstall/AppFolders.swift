import Glibc
import Instrumentation

/// The app's home and the folders in it, as iOS lays them out. They are only made anew after a run has changed them.
final class AppFolders: AppState {
  /// Each lies in one that comes before it.
  private static let names: [String] = [
    "", "/Documents", "/tmp", "/Library", "/Library/Caches", "/Library/Preferences",
    "/Library/Application Support",
  ]
  /// What Foundation goes by, with the folder that each is to name.
  private static let variables: [String: String] = [
    "HOME": "", "CFFIXED_USER_HOME": "", "PWD": "", "TMPDIR": "/tmp", "XDG_CACHE_HOME": "/Library/Caches",
    "XDG_CONFIG_HOME": "/Library/Preferences", "XDG_DATA_HOME": "/Library/Application Support",
    // The machine's own list of folders may give Documents another name.
    "XDG_CONFIG_DIRS": "/Library/Preferences",
  ]

  private let home: String
  /// Of the folders. Asking by these is quicker than by paths.
  private var descriptors: [Int32] = []
  /// For each run that has begun and not ended, whether the home that it found was put aside.
  private var wasPutAside: [Bool] = []

  /// Makes the folders, and moves this process into them.
  init(home: String) {
    self.home = home
    for (variable, name) in Self.variables { setenv(variable, home + name, 1) }
    make()
  }

  func beginRun() {
    let isUsed = !isUntouched
    if isUsed {
      if wasPutAside.isEmpty { removeTree(at: home) } else { rename(home, aside) }
      make()
    }
    wasPutAside.append(isUsed && !wasPutAside.isEmpty)
  }

  func endRun() {
    if wasPutAside.removeLast() {
      removeTree(at: home)
      rename(aside, home)
      closeFolders()
      chdir(home)
    } else if !wasPutAside.isEmpty, !isUntouched {
      removeTree(at: home)
      make()
    }
  }

  private var aside: String { "\(home)-\(wasPutAside.count)" }

  /// Whether the folders that another process made in `home` are still as it made them.
  static func areUntouched(home: String) -> Bool {
    var status = stat()
    return names.allSatisfy { lstat(home + $0, &status) == 0 && isUntouched(status) }
  }

  private var isUntouched: Bool {
    var status = stat()
    return !descriptors.isEmpty
      && descriptors.allSatisfy { fstat($0, &status) == 0 && Self.isUntouched(status) }
  }

  /// Adding or removing anything gives a folder the time of that, and a new one was given the time zero.
  private static func isUntouched(_ folder: stat) -> Bool {
    folder.st_mtim.tv_sec == 0 && folder.st_nlink > 0 && folder.st_mode & S_IRWXU == S_IRWXU
  }

  private func make() {
    closeFolders()
    for name in Self.names { mkdir(home + name, S_IRWXU) }
    descriptors = Self.names.map { open(home + $0, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
    for descriptor in descriptors { futimens(descriptor, [timespec(), timespec()]) }
    chdir(home)
  }

  private func closeFolders() {
    for descriptor in descriptors { close(descriptor) }
    descriptors = []
  }
}
