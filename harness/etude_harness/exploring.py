"""Running code without grading it: Run, the console and the playground."""

import ast
import codeop
import importlib
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any

import numpy as np

from etude_harness import faults
from etude_harness.protocol import (
    Bundle,
    ConsoleResult,
    ExampleResult,
    PlaygroundResult,
    RunResult,
    Value,
)
from etude_harness.stage import SOLUTION_FILE, WORK, OutOfTime, Stage
from etude_playground import Playground

PLAYGROUND_FILE = f"{WORK}/playground.py"


def _evaluate(source: str, names: dict[str, Any]) -> None:
    """Run statements, and print the value of each bare expression, as Python's prompt does."""
    statements = ast.Interactive(ast.parse(source, "<console>").body)
    exec(compile(statements, "<console>", "single", dont_inherit=True), names)


class Explorer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._console: tuple[tuple[str, str], ModuleType] | None = None

    def _open_console(self, bundle: Bundle, source: str, main: bool) -> ModuleType:
        self._console = None
        module = self._stage.load(bundle, source, bundle["timeout"], main=main, keep=True)
        self._console = ((bundle["slug"], source), module)
        return module

    def run(self, bundle: Bundle, source: str, main: bool) -> RunResult:
        result = RunResult(output="", examples=[], fault=None)

        def action() -> None:
            try:
                try:
                    names = {"np": np} | vars(self._open_console(bundle, source, main))
                finally:
                    result["output"] = self._stage.printed.take()
                for block, text in enumerate(bundle["examples"]):
                    self._run_examples(block, text, names, bundle["timeout"], result["examples"])
            except BaseException as error:
                result["fault"] = faults.fault(error, self._stage)

        self._stage.play(bundle, action)
        return result

    def _run_examples(
        self, block: int, text: str, names: dict[str, Any], limit: float, into: list[ExampleResult]
    ) -> None:
        import doctest  # Not needed for a verdict, so not part of the first download.

        flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
        matches = doctest.OutputChecker().check_output
        for example in doctest.DocTestParser().get_examples(text, f"example {block + 1}"):
            try:
                self._stage.timed(lambda code=example.source: _evaluate(code, names), limit)  # type: ignore[misc]
            except OutOfTime:
                raise
            except BaseException as error:
                raised = f"{faults.sentence(error, self._stage)}\n"
                line = faults.last_line_in(error, SOLUTION_FILE)
                right = example.exc_msg is not None and matches(example.exc_msg, raised, flags)
                where = f"(raised on line {line})\n" if line and not right else ""
                actual = self._stage.printed.take() + raised + where
            else:
                actual = self._stage.printed.take()
                right = matches(example.want, actual, flags)
            into.append(
                ExampleResult(
                    block=block,
                    line=example.lineno,
                    source=example.source.rstrip("\n"),
                    expected=example.want.rstrip("\n"),
                    actual=actual.rstrip("\n"),
                    matches=right,
                )
            )

    def console(self, bundle: Bundle, source: str, entry: str) -> ConsoleResult:
        result = ConsoleResult(output="", incomplete=False, fault=None)

        def action() -> None:
            try:
                if codeop.compile_command(entry, "<console>", "exec") is None:
                    result["incomplete"] = True
                    return
                if self._console and self._console[0] == (bundle["slug"], source):
                    module = sys.modules["solution"] = self._console[1]
                    self._stage.load_given(bundle)
                else:
                    module = self._open_console(bundle, source, main=False)
                    self._stage.printed.take()
                vars(module).setdefault("np", np)
                self._stage.timed(lambda: _evaluate(entry, vars(module)), bundle["timeout"])
            except BaseException as error:
                result["fault"] = faults.fault(error, self._stage)
            result["output"] = self._stage.printed.take()

        self._stage.play(bundle, action)
        return result

    def playground(
        self, bundle: Bundle, source: str | None, values: Mapping[str, Value]
    ) -> PlaygroundResult:
        result = PlaygroundResult(controls=[], figures=[], output="", fault=None, seconds=0.0)

        def declare() -> Any:
            self._stage.load_given(bundle)
            module = self._stage.module("playground", bundle["playground"] or "", PLAYGROUND_FILE)
            found = [value for value in vars(module).values() if isinstance(value, Playground)]
            if len(found) != 1:
                raise ValueError("a playground needs exactly one function under `@playground(...)`")
            return found[0]

        def action() -> None:
            try:
                draw = self._stage.timed(declare, bundle["timeout"])
                result["controls"] = draw.controls
                if source is not None:
                    solution = self._stage.load(bundle, source, bundle["timeout"])
                    result["figures"] = self._stage.timed(
                        lambda: draw(solution, **values), draw.timeout or bundle["timeout"]
                    )
            except BaseException as error:
                result["fault"] = faults.fault(error, self._stage)
            result["output"] = self._stage.printed.take()
            result["seconds"] = self._stage.seconds

        self._stage.play(bundle, action)
        return result

    def names(self, bundle: Bundle, module: str) -> list[str]:
        def action() -> list[str]:
            try:
                return [name for name in dir(importlib.import_module(module)) if name[0] != "_"]
            except (ImportError, ValueError, TypeError):
                return []

        return self._stage.play(bundle, action)
