"""Has Hypothesis draw traces of plain integers for a trivial pan, and prints the events a second."""

import math
import time

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

EVENTS: int = 64
EXAMPLES: int = 300
STEP: st.SearchStrategy[int] = st.integers(-40, 40)

played: list[int] = []


@seed(1)
@settings(max_examples=EXAMPLES, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(STEP, STEP), min_size=EVENTS, max_size=EVENTS))
def pan_begins_once(steps: list[tuple[int, int]]) -> None:
    x, y, beginnings, is_active = 0, 0, 0, False
    for dx, dy in steps:
        x, y = x + dx, y + dy
        if not is_active and math.hypot(x, y) > 10:
            beginnings, is_active = beginnings + 1, True
    played.append(len(steps))
    assert beginnings <= 1


if __name__ == "__main__":
    start = time.perf_counter()
    pan_begins_once()
    print(round(sum(played) / (time.perf_counter() - start)))
