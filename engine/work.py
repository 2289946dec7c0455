"""Long work as a generator: it yields now and then, so that it can be paused or dropped."""

from collections.abc import Generator
from typing import TypeVar

Report = TypeVar("Report")
Answer = TypeVar("Answer")
Work = Generator[None, None, Answer]


def finish(work: Work[Answer]) -> Answer:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]


def reporting(report: Report, work: Work[Answer]) -> Generator[Report, None, Answer]:
    """Do `work`, and yield `report` wherever it pauses."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        yield report
