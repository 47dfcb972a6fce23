import Foundation
import Instrumentation
import TouchSearch
import TouchTraces
import TouchTranscripts

/// What a worker is asked to do.
enum Request: Codable {
  case search([Input])
  case judge(Input, Detail)
  /// Judges an input again, to learn which control the subject died in.
  case announceControls(Input)

  var isSearch: Bool { if case .search = self { true } else { false } }
}

/// What a worker says.
///
/// Its large cases are indirect, since the parent handles a reply for each run.
enum Reply: Codable {
  indirect case verdict(Verdict)
  /// A verdict that has no more than this, as most have.
  case summary(RunSummary)
  /// A control is about to be played.
  indirect case willPlay(Trial)
  /// Nothing could be drawn.
  case error(String)

  init(_ verdict: Verdict) {
    self = verdict.hasContent || verdict.footprint != nil ? .verdict(verdict) : .summary(verdict.summary)
  }

  var verdict: Verdict? {
    switch self {
    case .verdict(let verdict): verdict
    case .summary(let summary): Verdict(summary: summary)
    case .willPlay, .error: nil
    }
  }
}

/// Messages from one process to another, in shared memory. The reader only looks once the writer has stopped.
///
/// A message is JSON after its length. Most runs have only a summary to give, and that goes as its bytes.
final class Mailbox {
  /// The length that stands before a bare summary.
  private static let summaryTag: Int = -1
  /// The memory starts with the offset at which the last whole message ends.
  private static let firstOffset: Int = MemoryLayout<Int>.size

  private let memory: SharedMemory

  /// Pages cost nothing until they are written, but they count towards a limit on address space.
  init(megabytes: Int) throws(ExecutionError) {
    memory = try SharedMemory(size: megabytes << 20)
    clear()
  }

  private var end: Int {
    get { memory.base.load(as: Int.self) }
    set { memory.base.storeBytes(of: newValue, as: Int.self) }
  }

  func clear() { end = Self.firstOffset }

  var isHalfFull: Bool { 2 * end > memory.size }

  /// Returns false if it does not fit.
  func put(_ request: Request) -> Bool { put(json: request) }

  /// Ends the worker if it does not fit.
  func put(_ reply: Reply) {
    let fits =
      if case .summary(let summary) = reply {
        withUnsafeBytes(of: summary) { put($0, tag: Self.summaryTag) }
      } else {
        put(json: reply)
      }
    if !fits { Overrun.verdict.stop() }
  }

  func request() throws -> Request { try Request(jsonLine: message(at: Self.firstOffset)) }

  func replies() throws(ExecutionError) -> [Reply] {
    var replies: [Reply] = []
    var offset = Self.firstOffset
    while offset < end {
      let tag = memory.base.loadUnaligned(fromByteOffset: offset, as: Int.self)
      let start = offset + MemoryLayout<Int>.size
      if tag == Self.summaryTag {
        replies.append(.summary(memory.base.loadUnaligned(fromByteOffset: start, as: RunSummary.self)))
        offset = start + MemoryLayout<RunSummary>.size
      } else {
        guard let reply = try? Reply(jsonLine: message(at: offset)) else {
          throw .broken("a worker's reply is damaged")
        }
        replies.append(reply)
        offset = start + tag
      }
    }
    return replies
  }

  private func message(at offset: Int) -> Data {
    let length = memory.base.loadUnaligned(fromByteOffset: offset, as: Int.self)
    return Data(bytes: memory.base + offset + MemoryLayout<Int>.size, count: length)
  }

  private func put(json message: some Encodable) -> Bool {
    var text = message.jsonLine
    return text.withUTF8 { put(UnsafeRawBufferPointer($0), tag: $0.count) }
  }

  /// The end moves last, so that a message is either whole or absent.
  private func put(_ bytes: UnsafeRawBufferPointer, tag: Int) -> Bool {
    let start = end + MemoryLayout<Int>.size
    guard start + bytes.count <= memory.size else { return false }
    memory.base.storeBytes(of: tag, toByteOffset: end, as: Int.self)
    UnsafeMutableRawBufferPointer(start: memory.base + start, count: bytes.count).copyMemory(from: bytes)
    end = start + bytes.count
    return true
  }
}

extension ExecutionError {
  /// A system call has just failed.
  static func system(_ attempt: String) -> ExecutionError {
    .broken("cannot \(attempt): \(String(cString: strerror(errno)))")
  }
}
