#!/usr/bin/env python3
"""Measures how many one-line mutants of the reference recognizers `touchfuzz diff` tells from the original.

Usage: Scripts/mutants.py [COUNT] [TOUCHFUZZ]
"""

import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT: Path = Path(__file__).resolve().parent.parent
SEED: int = 1
RUNS: int = 1000
FLIPS: dict[str, str] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
# With no wanted angle, its matching would never run.
INITS: dict[str, str] = {
    "DirectionGestureRecognizer": "{ let it = DirectionGestureRecognizer(); it.wantedAngle = .pi; return it }()"
}


class Mutant(NamedTuple):
    path: Path
    line: int
    text: str


def mutations(line: str) -> Iterator[str]:
    """A flipped comparison, a constant that is a fifth larger, or a dropped statement."""
    if line.lstrip().startswith(("//", "#", "import")):
        return
    for match in re.finditer(r"(?<= )(<=|>=|==|!=|<|>)(?= )", line):
        yield line[: match.start()] + FLIPS[match[0]] + line[match.end() :]
    constant = re.fullmatch(r"(.*: (?:CGFloat|TimeInterval) = )([\d.]+)", line)
    if constant and float(constant[2]) != 0:
        yield f"{constant[1]}{float(constant[2]) * 1.2:g}"
    if re.fullmatch(r" {4,}(\(.*\)|\w+) \+?= .*[^{(,]", line):
        yield ""


def mutants() -> list[Mutant]:
    return [
        Mutant(path, number, text)
        for path in sorted((ROOT / "Sources/GestureRecognizers").glob("*GestureRecognizer.swift"))
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for text in mutations(line)
    ]


def status_of_diff(mutant: Mutant, touchfuzz: str) -> int:
    lines = mutant.path.read_text().splitlines()
    lines[mutant.line - 1] = mutant.text
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "Mutant.swift").write_text("\n".join(lines))
        command = [touchfuzz, "diff", str(mutant.path), "Mutant.swift", f"--seed={SEED}", f"--runs={RUNS}"]
        if mutant.path.stem in INITS:
            command.append(f"--init={INITS[mutant.path.stem]}")
        return subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 64
    touchfuzz = sys.argv[2] if len(sys.argv) > 2 else str(ROOT / "Scripts/touchfuzz")
    pool = mutants()
    random.Random(SEED).shuffle(pool)
    told, tried = 0, 0
    for mutant in pool:
        if tried == count:
            break
        status = status_of_diff(mutant, touchfuzz)
        # One that does not compile is no mutant.
        if status not in (0, 1):
            continue
        tried += 1
        told += status
        if status == 0:
            print(
                f"survived {mutant.path.name}:{mutant.line}: {mutant.text.strip() or '(dropped)'}", flush=True
            )
    print(f"{told} of {tried} mutants told from the original, from a pool of {len(pool)}")


if __name__ == "__main__":
    main()
