"""The tests that a run must pass: those that pytest collects against the reference."""

import inspect
import re
from typing import Literal

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from etude_harness import faults
from etude_harness.protocol import Bundle, Collection, ExpectedTest, LeftOut
from etude_harness.session import Session, case_id
from etude_harness.stage import GIVEN_FILE, SOLUTION_FILE, TESTS_FILE, Stage


def title(item: pytest.Function) -> str:
    if summary := inspect.cleandoc(item.function.__doc__ or "").partition("\n")[0].strip():
        return summary
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", item.originalname.removeprefix("test"))
    words = " ".join(
        word.lower() if word[1:].islower() else word for word in re.split("[_ ]", words)
    )
    words = words.strip() or item.originalname
    return words[0].upper() + words[1:]


def _is_left_out(item: pytest.Function) -> bool:
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    flagged = any(
        getattr(owner, flag, False) for owner in (item.function, item.cls) for flag in flags
    )
    return flagged or bool(evaluate_skip_marks(item) or evaluate_xfail_marks(item))


def _sort(items: list[pytest.Function]) -> Collection:
    expected: dict[str, ExpectedTest] = {}
    left_out = []
    for item in items:
        case = case_id(item)
        if _is_left_out(item):
            code = inspect.unwrap(item.function).__code__
            line = code.co_firstlineno if code.co_filename == TESTS_FILE else 1
            left_out.append(LeftOut(id=case, line=line))
        else:
            name = case.partition("[")[0]
            test = expected.setdefault(name, ExpectedTest(id=name, title=title(item), cases=[]))
            test["cases"].append(case)
    return Collection(expected=list(expected.values()), leftOut=left_out, where=None, fault=None)


def collect(stage: Stage, session: Session, bundle: Bundle) -> Collection:
    def action() -> Collection:
        try:
            stage.load(bundle, bundle["reference"] or "", bundle["timeout"])
        except BaseException as error:
            in_given = faults.lines_in(error, GIVEN_FILE) and not faults.lines_in(
                error, SOLUTION_FILE
            )
            return broken(error, "given" if in_given else "solution")
        try:
            with session.fresh():
                return stage.timed(
                    lambda: _sort(session.collect(bundle["tests"])), bundle["timeout"]
                )
        except BaseException as error:
            return broken(error, "tests")

    def broken(error: BaseException, where: Literal["solution", "tests", "given"]) -> Collection:
        filename = {"solution": SOLUTION_FILE, "tests": TESTS_FILE, "given": GIVEN_FILE}[where]
        fault = faults.fault(error, stage)
        fault["line"] = faults.last_line_in(error, filename)
        return Collection(expected=[], leftOut=[], where=where, fault=fault)

    return stage.play(bundle, action)
