import HostSystem
import TouchFuzzRunner

extension Command {
  static let completions: Command = Command(
    name: "completions", operands: "bash|zsh|fish",
    summary: "Print a script that completes commands and options.", options: [],
    example: "bash > ~/.local/share/bash-completion/completions/touchfuzz", run: runCompletions)
}

@MainActor
private func runCompletions(_ arguments: Arguments) throws -> ExitStatus {
  let commands = Main.commands.map { ($0.name, ($0.options + [.help]).map(\.name)) }
  let names = commands.map(\.0).joined(separator: " ")
  func cases(_ action: (String) -> String) -> String {
    commands.map { "    \($0)) \(action($1.joined(separator: " "))) ;;" }.joined(separator: "\n")
  }
  let bash = """
    _touchfuzz() {
      local word=${COMP_WORDS[COMP_CWORD]} words=
      case ${COMP_WORDS[1]} in
    \(cases { "words='\($0)'" })
      esac
      if ((COMP_CWORD == 1)); then words='\(names)'; elif [[ $word != -* ]]; then return; fi
      mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    }
    complete -o default -F _touchfuzz touchfuzz
    """
  let zsh = """
    #compdef touchfuzz
    if ((CURRENT == 2)); then
      compadd \(names)
    elif [[ $PREFIX == -* ]]; then
      case $words[2] in
    \(cases { "compadd -- " + $0 })
      esac
    else
      _files
    fi
    """
  let fish =
    ["complete -c touchfuzz -n __fish_use_subcommand -f -a '\(names)'"]
    + commands.map { name, options in
      "complete -c touchfuzz -n '__fish_seen_subcommand_from \(name)' "
        + options.map { "-l " + $0.dropFirst(2) }.joined(separator: " ")
    }
  let scripts = [("bash", bash), ("zsh", zsh), ("fish", fish.joined(separator: "\n"))]
  try Console.result(
    try lookUp(try arguments.operands(1...1)[0], among: scripts, kind: "shell", name: \.0).1 + "\n")
  return .success
}
