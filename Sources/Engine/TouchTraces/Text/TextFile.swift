import Foundation
import HostSystem

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark. A pipe will do as well.
package func readText(atPath path: String) throws(TraceError) -> String {
  do {
    return try NSString(contentsOfFile: path, usedEncoding: nil) as String
  } catch {
    throw TraceError(file: path, line: nil, cause: error.systemCause ?? TraceError.unknownEncoding)
  }
}

extension TraceError {
  static let unknownEncoding: String =
    "this is not text in UTF-8, or in UTF-16 with a byte order mark; save it as UTF-8"
}
