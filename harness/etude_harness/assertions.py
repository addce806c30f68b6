"""Finds the two values behind a failed plain `assert`, `approx`, numpy.testing or unittest call."""

import ast
import copy
import functools
import inspect
import linecache
import traceback
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from _pytest.approx import Approx
from _pytest.assertion import util
from _pytest.assertion.rewrite import rewrite_asserts

from etude_harness import calls
from etude_harness.comparison import EXACT, Difference, Mismatch, Tolerance, compare
from etude_harness.display import REPLAYED_ENTRIES, Call, shorten, show
from etude_harness.stage import SOLUTION_FILE, TESTS_FILE

PREDICATES = {
    "allclose": Tolerance(1e-5, 1e-8),
    "isclose": Tolerance(1e-9, 0.0),
    "array_equal": EXACT,
}
NOTE = "@etude_note"
SUSPENDS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR

_noted: dict[str, Any] = {}


def forget() -> None:
    _noted.clear()


def install() -> None:
    def note(operator: str, left: object, right: object) -> str:
        if operator == "==":
            _noted["sides"] = (left, right, EXACT)
        return f"{show(left, 200)} {operator} {show(right, 200)}".replace("%", "%%")

    util._reprcompare = note


def _noting(predicate: Callable[..., Any], name: str) -> Callable[..., Any]:
    def noted(left: object, right: object, *args: Any, **kwargs: Any) -> Any:
        result = predicate(left, right, *args, **kwargs)
        if not np.all(result):
            usual = PREDICATES[name]
            tolerance = Tolerance(kwargs.get("rtol", usual.rtol), kwargs.get("atol", usual.atol))
            _noted["sides"] = (left, right, tolerance)
        return result

    return noted


@functools.lru_cache(maxsize=4)
def compile_tests(source: str) -> CodeType:
    """With pytest's rewritten assertions, and `assert np.allclose(a, b)` noting its two sides."""
    tree = ast.parse(source, TESTS_FILE)
    for node in ast.walk(tree):
        match node:
            case ast.Assert(test=ast.Call(func=ast.Attribute(attr=name), args=[_, _, *_]) as test):
                if name in PREDICATES:
                    note = ast.Name(NOTE, ast.Load())
                    test.func = ast.Call(note, [test.func, ast.Constant(name)], [])
    rewrite_asserts(ast.fix_missing_locations(tree), source.encode(), TESTS_FILE)
    return compile(tree, TESTS_FILE, "exec", dont_inherit=True)


def run_tests_module(source: str, module: ModuleType) -> None:
    names = vars(module)
    names[NOTE] = _noting
    exec(compile_tests(source), names)
    for name, value in names.items():
        code = value.__code__ if isinstance(value, FunctionType) else None
        # Tests may ask whether a function is a generator, and a wrapper would not be one.
        if code and code.co_filename == SOLUTION_FILE and not code.co_flags & SUSPENDS:
            names[name] = _remembering(value)


def _as_passed(value: Any) -> object:
    """A copy where that is cheap, in case the function changes its argument."""
    if isinstance(value, np.ndarray):
        return value.copy() if value.size <= REPLAYED_ENTRIES else value
    small = type(value) in (list, dict, set) and len(value) <= REPLAYED_ENTRIES
    return copy.copy(value) if small else value


def _remembering(function: FunctionType) -> Callable[..., Any]:
    @functools.wraps(function)
    def remembered(*args: Any, **kwargs: Any) -> Any:
        named = {key: _as_passed(value) for key, value in kwargs.items()}
        calls.remember(Call(function.__name__, [*map(_as_passed, args)], named))
        _noted["result"] = result = function(*args, **kwargs)
        return result

    return remembered


def _sides(error: BaseException) -> tuple[Any, Any, Tolerance] | None:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        module, function = frame.f_globals.get("__name__", ""), frame.f_code.co_name
        names = frame.f_locals
        if module.startswith("numpy.testing") and "actual" in names and "desired" in names:
            atol = 1.5 * 10.0 ** -names["decimal"] if "decimal" in names else names.get("atol", 0)
            return names["actual"], names["desired"], Tolerance(names.get("rtol", 0), atol)
        if module == "unittest.case" and function in ("assertEqual", "assertAlmostEqual"):
            return names["first"], names["second"], EXACT
    sides: tuple[Any, Any, Tolerance] | None = _noted.get("sides")
    return sides


def authors_words(error: BaseException) -> str:
    """The message that the test gave to its `assert`, or to the assertion that it called."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        module, function = frame.f_globals.get("__name__", ""), frame.f_code.co_name
        if module.startswith(("unittest.case", "numpy.testing")) and function.startswith("assert"):
            return str(frame.f_locals.get("msg") or frame.f_locals.get("err_msg") or "")
    words, found, _ = str(error).partition("\nassert ")
    return words if found and not isinstance(error, Mismatch) else ""


def _operands(line: int | None) -> list[str]:
    """The source of the two sides that the test compares on this line."""
    for node in ast.walk(ast.parse("".join(linecache.getlines(TESTS_FILE)))):
        if not isinstance(node, ast.Assert | ast.Expr):
            continue
        if node.lineno <= (line or 0) <= (node.end_lineno or 0):
            match node.test if isinstance(node, ast.Assert) else node.value:
                case ast.Compare(left=left, comparators=[right]) | ast.Call(args=[left, right, *_]):
                    return [f"`{shorten(ast.unparse(side), 60)}`" for side in (left, right)]
    return ["The value"] * 2


def difference(error: BaseException, line: int | None) -> Difference | None:
    """`line` is where the test failed."""
    if isinstance(error, Mismatch):
        return error.difference
    sides = _sides(error)
    if sides is None:
        return None
    got, want, tolerance = sides
    result = _noted.get("result", sides)
    swapped = isinstance(got, Approx) or (want is result and got is not result)
    if swapped:
        got, want = want, got
    name = "The result" if got is result else _operands(line)[swapped]
    if isinstance(want, Approx):
        rtol = want.rel if want.rel is not None else 0 if want.abs is not None else 1e-6
        atol = 1e-12 if want.abs is None else want.abs
        want, tolerance = want.expected, Tolerance(float(rtol), float(atol))  # type: ignore[arg-type]
    found = compare(got, want, tolerance, name)
    if found is None and (got == want) is False:  # A tuple, say, where a list was wanted.
        return Difference("value", f"{name} is {show(got, 80)}, not {show(want, 80)}.", got, want)
    return found
