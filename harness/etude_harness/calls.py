"""Remembers the current test's latest call of the learner's code, to show beside a failure."""

from etude_harness.display import Call

_latest: list[Call] = []


def remember(call: Call) -> None:
    _latest[:] = [call]


def forget() -> None:
    _latest.clear()


def latest() -> Call | None:
    return _latest[0] if _latest else None
