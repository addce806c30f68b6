"""An exception as a plain sentence, with the learner's own frames only."""

import linecache
import re
import sys
import traceback
import unittest
from difflib import get_close_matches
from itertools import groupby

import pytest

from etude_harness.display import shorten
from etude_harness.library import Unavailable
from etude_harness.protocol import Fault, FaultKind, Frame
from etude_harness.stage import SOLUTION_FILE, OutOfTime, Stage

MOST_FRAMES = 8


def lines_in(error: BaseException, filename: str) -> list[tuple[int, str]]:
    """The line and function of each frame in that file, outermost first."""
    if isinstance(error, OutOfTime):
        return lines_in(error.__cause__, filename) if error.__cause__ else []
    if isinstance(error, SyntaxError) and error.filename == filename:
        return [(error.lineno or 1, "<module>")]
    return [
        (line or 1, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == filename
    ]


def last_line_in(error: BaseException, filename: str) -> int | None:
    places = lines_in(error, filename)
    return places[-1][0] if places else None


def frames(error: BaseException) -> list[Frame]:
    places = [place for place, _ in groupby(lines_in(error, SOLUTION_FILE))]
    if len(places) > MOST_FRAMES:
        places = places[:2] + places[2 - MOST_FRAMES :]
    return [
        Frame(line=line, name=name, code=shorten(source_line(SOLUTION_FILE, line), 200))
        for line, name in places
    ]


def source_line(filename: str, line: int) -> str:
    return linecache.getline(filename, line).strip()


def _missing_name(error: BaseException) -> str | None:
    """The name that was asked of the solution and is not in it."""
    if isinstance(error, ImportError) and error.name == "solution":
        return getattr(error, "name_from", None)
    solution = sys.modules.get("solution")
    if isinstance(error, AttributeError) and solution and error.obj is solution:
        return error.name
    return None


def _is_typed(error: SyntaxError) -> bool:
    """Whether it is at a line that someone wrote, and not in a string given to `eval`."""
    return error.lineno is not None and error.filename != "<string>"


def _python_words(error: BaseException) -> str:
    """Python's own last line, with its "Did you mean"."""
    described = traceback.TracebackException.from_exception(error, lookup_lines=False, limit=0)
    return shorten("".join(described.format_exception_only()).strip(), 1000)


def sentence(error: BaseException, stage: Stage) -> str:
    if name := _missing_name(error):
        defined = [key for key in vars(sys.modules["solution"]) if not key.startswith("__")]
        near = get_close_matches(name, defined, 1)
        advice = f" It defines `{near[0]}`: is that a misspelling?" if near else ""
        return f"The tests need `{name}`, and your code does not define it.{advice}"
    match error:
        case OutOfTime():
            return (
                f"Your code was still running at the time limit of {error.limit:g} s. "
                "Look for a loop that never ends."
            )
        case Unavailable():
            return str(error)
        case SyntaxError() if _is_typed(error):
            return f"{type(error).__name__} on line {error.lineno}: {error.msg}."
        case ModuleNotFoundError() if "." not in (error.name or "."):
            names = "".join(f"{name}, " for name in stage.library.extra_names())
            return (
                f"There is no module `{error.name}` here. "
                f"You can import {names}NumPy, pytest and Python's standard library."
            )
        case RecursionError():
            return "RecursionError: the recursion went too deep. Does it reach a base case?"
        case MemoryError():
            return "MemoryError: your code asked for more memory than there is."
        case SystemExit():
            return "Your code called sys.exit(). Return a value instead."
        case pytest.exit.Exception():
            return "Your code called pytest.exit(). Every test has to run to its end."
        case pytest.xfail.Exception():
            return "This test was given up with xfail, which does not count as a pass."
        case pytest.skip.Exception() | unittest.SkipTest():
            return "This test was skipped, which does not count as a pass."
    return re.sub(r"^(solution|numpy[\w.]*)\.(?=\w+(:|$))", "", _python_words(error))


def fault(error: BaseException, stage: Stage) -> Fault:
    kind: FaultKind = "exception"
    column = None
    if isinstance(error, OutOfTime):
        kind = "timeout"
    elif isinstance(error, Unavailable):
        kind = "crash"
    elif isinstance(error, SyntaxError) and _is_typed(error):
        kind, column = "syntax", error.offset
    elif _missing_name(error):
        kind = "missing"
    return Fault(
        kind=kind,
        message=sentence(error, stage),
        line=last_line_in(error, SOLUTION_FILE),
        column=column,
        traceback=frames(error),
    )
