"""What large inputs cost: a long recording, a large repository, a scene of many views, and many options."""

import json
import math
import tempfile
from pathlib import Path

from programs import BUILT, HERE, LIGHT_PAN, WIDGETS, Outcome, fuzz, run, table

EVENTS: int = 1_000_000
EVENTS_IN_A_DRAG: int = 100


def replay(folder: Path) -> Outcome:
    """One trace of drags round a circle."""
    path = folder / "long.jsonl"
    last = EVENTS_IN_A_DRAG - 1
    with path.open("w") as file:
        print(json.dumps({"touchfuzz": 1}), file=file)
        for index in range(EVENTS):
            step = index % EVENTS_IN_A_DRAG
            phase = {0: "began", last: "ended"}.get(step, "moved")
            x, y = round(200 + 100 * math.cos(step / 30)), round(400 + 100 * math.sin(step / 30))
            touch = {"id": 1, "phase": phase, "x": x, "y": y}
            print(json.dumps({"t": round(index / 60, 4), "touches": [touch]}), file=file)
    return run(BUILT / "touchfuzz", "replay", path, LIGHT_PAN, folder=str(folder))


def repository(folder: Path, files: int) -> Outcome:
    """One recognizer among copies of the widgets. It needs a type from another file, so all are searched."""
    root = folder / f"repository-{files}"
    (root / ".git").mkdir(parents=True)
    texts = [path.read_text() for path in sorted(WIDGETS.glob("*/correct.swift"))]
    for index in range(files):
        (root / f"File{index}.swift").write_text(texts[index % len(texts)])
    (root / "Limits.swift").write_text("enum PanLimits { static let slop = 10.0 }\n")
    (root / "Pan.swift").write_text(LIGHT_PAN.read_text().replace("> 10", "> PanLimits.slop"))
    return fuzz(root / "Pan.swift", "--seed", 1)[1]


def scene(folder: Path, rows: int) -> Outcome:
    path = folder / f"Rows{rows}.swift"
    path.write_text(
        (HERE / "Rows.swift").read_text().replace("rowCount: Int = 20", f"rowCount: Int = {rows}")
    )
    fuzz(path, "--seed", 1, "--runs", 50)
    return fuzz(path, "--seed", 1, "--runs", 1000)[1]


def situations(folder: Path, options: int) -> Outcome:
    """A slider with so many options, each of which changes how it moves."""
    path = folder / f"Options{options}.swift"
    names = [f"addsGain{index}" for index in range(options)]
    declarations = "".join(f"  var {name}: Bool = false\n" for name in names)
    gains = "".join(f"    if {name} {{ gain += {index + 1} / 100 }}\n" for index, name in enumerate(names))
    text = (HERE / "Options.swift").read_text()
    path.write_text(text.replace("  // options\n", declarations).replace("    // gains\n", gains))
    fuzz(path, "--seed", 1, "--runs", 50)
    return fuzz(path, "--seed", 1)[1]


def sizes() -> None:
    fuzz(LIGHT_PAN, "--seed", 1, "--runs", 50)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        outcomes = {f"`replay` of {EVENTS:,} events": replay(folder)}
        outcomes |= {f"One file among {files:,}": repository(folder, files) for files in (400, 4000)}
        outcomes |= {f"1,000 runs at {rows} constrained views": scene(folder, rows) for rows in (20, 200)}
        outcomes |= {f"A default run with {count} options": situations(folder, count) for count in (6, 60)}
    table(
        ["Input", "Seconds", "Peak of the largest process, MB"],
        *(
            [title, f"{outcome.seconds:.1f}", f"{outcome.peak_megabytes:.0f}"]
            for title, outcome in outcomes.items()
        ),
    )
