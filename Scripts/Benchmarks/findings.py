"""Runs to the first finding of each specimen's fault, guided and not."""

import csv
import math
import statistics

from programs import SPECIMENS, fuzz, table

SEEDS: range = range(1, 11)
# A search takes all the time that it is given, so a short one is tried first.
RUNS: list[int] = [1000, 100_000]
SECONDS: list[float] = [0.5, 8, 30]


def runs_to_finding(
    specimen: dict[str, str], seed: int, option: str, limits: list[int] | list[float]
) -> float:
    for limit in limits:
        report, _ = fuzz(SPECIMENS / specimen["slug"] / "faulty.swift", "--seed", seed, option, limit)
        counts = [
            finding["foundAfter"] for finding in report["findings"] if finding["check"] == specimen["check"]
        ]
        if counts:
            return float(min(counts))
    return math.inf


def summary(counts: list[float]) -> list[str]:
    median = statistics.median_high(counts)
    found = sum(map(math.isfinite, counts))
    return [f"{median:,.0f}" if math.isfinite(median) else "none", f"{found} of {len(counts)}"]


def findings() -> None:
    with (SPECIMENS / "INDEX.tsv").open() as index:
        specimens = list(csv.DictReader(index, delimiter="\t"))
    table(
        [
            "Specimen",
            "Median runs, unguided",
            f"Found in {RUNS[-1]:,}",
            "Median runs, guided",
            f"Found in {SECONDS[-1]} s",
        ],
        *(
            [
                f"`{specimen['slug']}`",
                *summary([runs_to_finding(specimen, seed, "--runs", RUNS) for seed in SEEDS]),
                *summary([runs_to_finding(specimen, seed, "--time", SECONDS) for seed in SEEDS]),
            ]
            for specimen in specimens
        ),
    )
