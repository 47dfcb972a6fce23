/// Why a command cannot run. The text ends with the next step where there is one.
package struct CommandError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}
