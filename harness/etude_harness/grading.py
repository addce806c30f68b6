"""Runs the tests on a solution. A run passes only if every expected test ran and passed."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import pytest

from etude_harness import calls, failures, faults
from etude_harness.guard import ABSENT, Change
from etude_harness.library import Unavailable
from etude_harness.protocol import Bundle, ExpectedTest, Fault, Report, TestResult, Verdict
from etude_harness.session import Session, case_id
from etude_harness.stage import OutOfTime, Stage
from etude_harness.streams import LIMIT

JUDGES = ("builtins", "math", "numpy", "pytest", "_pytest", "unittest", "etude_")


@dataclass
class Grading:
    stage: Stage
    session: Session
    bundle: Bundle
    limit: float
    fail_fast: bool = False
    stream: bool = True

    def __post_init__(self) -> None:
        tests = [
            TestResult(
                id=test["id"],
                title=test["title"],
                status="not-run",
                message="",
                output="",
                seconds=0.0,
                failure=None,
            )
            for test in self.bundle["expected"]
        ]
        self.report = Report(verdict="error", tests=tests, fault=None, output="", seconds=0.0)

    def grade(self, source: str, seed: int = 0) -> Report:
        self.stage.play(self.bundle, partial(self._load_and_test, source), seed)
        self.report["seconds"] = self.stage.seconds
        if self.report["verdict"] == "passed" and (name := _replaced(self.stage.late_changes)):
            message = f"Your code replaced `{name}` while the tests ran, so they prove nothing."
            self._end(
                Fault(kind="exception", message=message, line=None, column=None, traceback=[])
            )
        return self.report

    def _end(self, fault: Fault) -> None:
        self.report["fault"] = fault
        self.report["verdict"] = "timeout" if fault["kind"] == "timeout" else "error"

    def _load_and_test(self, source: str) -> None:
        try:
            self.stage.load(self.bundle, source, self.limit)
        except BaseException as error:
            self._end(_load_fault(error, self.stage))
            self.report["output"] = self.stage.printed.take()
        else:
            self.test()

    def test(self) -> None:
        """Run the tests on the `solution` that is loaded."""
        with self.session.fresh():
            try:
                items = self.stage.timed(
                    lambda: self.session.collect(self.bundle["tests"]), self.limit
                )
            except BaseException as error:
                self._end(faults.fault(error, self.stage))
                return
            finally:
                self.report["output"] = self.stage.printed.take()
            self._run_all({case_id(item): item for item in items})

    def _run_all(self, items: dict[str, pytest.Function]) -> None:
        expected = self.bundle["expected"]
        order = [items[case] for test in expected for case in test["cases"] if case in items]
        following = dict(pairwise([*order, None]))
        for test, result in zip(expected, self.report["tests"], strict=True):
            result["status"] = "running"
            self._emit(result)
            self._run_test(test, result, items, following)
            self._emit(result)
            if self.report["fault"] or (self.fail_fast and result["status"] != "passed"):
                self._tear_down()
                break
        if not self.report["fault"]:
            passed = bool(expected) and all(t["status"] == "passed" for t in self.report["tests"])
            verdict: Verdict = "passed" if passed else "failed"
            self.report["verdict"] = verdict

    def _run_test(
        self,
        test: ExpectedTest,
        result: TestResult,
        items: dict[str, pytest.Function],
        following: dict[pytest.Function | None, pytest.Function | None],
    ) -> None:
        started, passes = self.stage.seconds, 0
        for case in test["cases"]:
            if case in items:
                passes += self._run_case(items[case], following[items[case]], result)
            if self.report["fault"] or (self.fail_fast and result["failure"]):
                break
        result["seconds"] = self.stage.seconds - started
        if result["status"] == "running":
            result["status"] = "passed" if passes == len(test["cases"]) else "failed"
        if result["status"] == "failed" and not result["message"]:
            result["message"] = "This test did not run, which does not count as a pass."

    def _run_case(
        self, item: pytest.Function, following: pytest.Item | None, result: TestResult
    ) -> bool:
        label = item.name.partition("[")[2].removesuffix("]") or None
        first = result["failure"] is None
        passed = True

        def on_error(error: BaseException) -> None:
            nonlocal passed
            passed = False
            if isinstance(error, OutOfTime | Unavailable):
                self._end(faults.fault(error, self.stage))
                result["status"] = "timeout" if isinstance(error, OutOfTime) else "failed"
            elif result["failure"]:
                return
            elif isinstance(error, KeyboardInterrupt):
                interrupts.append(error)
            case = label or _subtest(item)
            result["message"], result["failure"] = failures.describe(error, case, self.stage)

        interrupts: list[BaseException] = []
        calls.forget()
        self.stage.library.reseed()
        try:
            ran = self.stage.timed(lambda: self.session.run(item, following, on_error), self.limit)
        except BaseException as error:
            if isinstance(error, OutOfTime) and interrupts and not error.__cause__:
                error.__cause__ = interrupts[0]  # A subtest caught it.
            on_error(error)
            ran = False
            self._tear_down()
        printed = self.stage.printed.take()
        if first:  # Beside a failure stands what its own case printed.
            room = passed and len(result["output"]) < LIMIT
            result["output"] = result["output"] + printed if room else printed or result["output"]
        return ran and passed

    def _tear_down(self) -> None:
        self.stage.timed(self.session.tear_down, self.limit)

    def _emit(self, result: TestResult) -> None:
        if self.stream:
            self.stage.host.emit(json.dumps(result))


def _subtest(item: pytest.Function) -> str | None:
    subtest = getattr(item.instance, "_subtest", None)
    return subtest._subDescription() if subtest else None


def _load_fault(error: BaseException, stage: Stage) -> Fault:
    fault = faults.fault(error, stage)
    if fault["kind"] in ("exception", "timeout") and fault["traceback"]:
        outermost = fault["traceback"][0]
        advice = (
            ""
            if outermost["code"].startswith(("import ", "from ", "def ", "class ", "@"))
            else ' Remove it, or put it under `if __name__ == "__main__":`, which only Run enters.'
        )
        fault["message"] += (
            f"\nLine {outermost['line']} is at the top level, so it runs as your code loads, "
            f"and it stopped the tests from starting.{advice}"
        )
    return fault


def _replaced(changes: Iterable[Change]) -> str | None:
    """A function that tests may compare with, and that was replaced while they ran."""
    for change in changes:
        owner = change.owner
        name = f"{owner.__module__}.{owner.__name__}" if isinstance(owner, type) else owner.__name__
        if name.startswith(JUDGES) and change.before is not ABSENT and callable(change.before):
            return f"{name}.{change.name}"
    return None
