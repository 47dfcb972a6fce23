internal import CHostSystem
import Glibc

/// Visits all that lies under a folder, a folder both before and after its contents. It follows no link.
func walkTree(at path: String, _ visit: (FTSENT) -> Void) {
  let root = strdup(path)
  defer { free(root) }
  guard let tree = fts_open([root, nil], FTS_PHYSICAL | FTS_NOCHDIR, nil) else { return }
  defer { fts_close(tree) }
  while let entry = fts_read(tree) { visit(entry.pointee) }
}

/// Foundation's would give up at a folder that the subject has made read-only.
func removeTree(at path: String) {
  walkTree(at: path) { entry in
    if entry.fts_info == FTS_D { chmod(entry.fts_path, S_IRWXU) } else { remove(entry.fts_path) }
  }
}
