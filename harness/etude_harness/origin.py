"""Finds the learner's line where a NaN or infinity first appeared. NumPy gives no warning here."""

import math
import re
import sys
from types import FrameType
from typing import Any

import numpy as np

from etude_harness import faults
from etude_harness.grading import Grading
from etude_harness.protocol import Bundle, Origin
from etude_harness.session import Session
from etude_harness.stage import SOLUTION_FILE, Stage

NAN, INFINITY, MINUS_INFINITY = "NaN", "infinity", "minus infinity"
CAUSES = {
    NAN: "NaN comes from 0 / 0, inf / inf, inf - inf, 0 * inf, or the log or root of a negative.",
    INFINITY: "That comes from dividing by 0, or from overflow: exp overflows above 709.",
    MINUS_INFINITY: "That comes from log(0), or from dividing by 0. exp gives 0 below -745.",
}


def _kinds(value: object, depth: int = 0) -> set[str]:
    if isinstance(value, list | tuple) and depth < 2:
        return set().union(*(_kinds(item, depth + 1) for item in value[:1000]))
    if isinstance(value, float) and math.isfinite(value):
        return set()
    if not isinstance(value, float | np.floating | np.ndarray):
        return set()
    array = np.asarray(value)
    if array.dtype.kind != "f" or np.isfinite(array).all():
        return set()
    places = {NAN: np.isnan(array), INFINITY: array == np.inf, MINUS_INFINITY: array == -np.inf}
    return {kind for kind, place in places.items() if place.any()}


class Tracer:
    """Looks at the learner's variables after each of their lines."""

    def __init__(self) -> None:
        self.origin: Origin | None = None
        self._first: Origin | None = None
        self._known: set[str] = set()
        self._lines: list[int] = []

    def __call__(self, frame: FrameType, event: str, value: Any) -> "Tracer | None":
        if frame.f_code.co_filename != SOLUTION_FILE:
            return None
        if event == "call":
            if not self._lines:  # What the tests pass in is not the learner's doing.
                self._first = None
                self._known = set().union(*map(_kinds, frame.f_locals.values()))
            self._lines.append(frame.f_lineno)
            return self
        self._look(frame, value if event == "return" else None)
        self._lines[-1] = frame.f_lineno
        if event == "return":
            self._lines.pop()
            if not self._lines and _kinds(value):
                self.origin = self._first  # The last call is the one that failed the test.
        return self

    def _look(self, frame: FrameType, returned: object) -> None:
        line = self._lines[-1]
        named = [(f"`{name}`", value) for name, value in frame.f_locals.items()]
        for name, value in [*named, ("the returned value", returned)]:
            for kind in sorted(_kinds(value) - self._known):
                self._known.add(kind)
                # A mask that says `-np.inf` means it.
                meant = kind != NAN and re.search(
                    r"\binf\b", faults.source_line(SOLUTION_FILE, line)
                )
                if self._first is None and not meant:
                    message = f"Line {line} is where {name} first holds {kind}. {CAUSES[kind]}"
                    self._first = Origin(line=line, message=message)


def find_origin(
    stage: Stage, session: Session, bundle: Bundle, source: str, test: str
) -> Origin | None:
    alone = bundle | {"expected": [entry for entry in bundle["expected"] if entry["id"] == test]}
    tracer = Tracer()

    def action() -> None:
        stage.load(bundle, source, bundle["timeout"])
        sys.settrace(tracer)
        Grading(stage, session, alone, bundle["timeout"], fail_fast=True, stream=False).test()

    stage.play(bundle, action)
    return tracer.origin
