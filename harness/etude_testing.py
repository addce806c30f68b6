"""Helpers that a problem's tests may import. A failure shows its input and both values."""

import inspect
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from etude_harness import calls
from etude_harness.comparison import EXACT, Difference, Mismatch, Tolerance, compare, is_data
from etude_harness.display import Call

__all__ = ["assert_close", "call", "check", "check_gradient", "numeric_gradient", "rng"]


def call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call `function` on copies of the arguments, and fail if it changes one.

    Arrays, numbers, text and containers of them are copied. Other objects, such as functions and
    generators, go in as they are.
    """
    before: dict[int | str, Any] = dict([*enumerate(args), *kwargs.items()])
    changeable = {key: v for key, v in before.items() if not isinstance(v, int | float | str)}
    copies = {key: deepcopy(value) for key, value in changeable.items() if is_data(value)}
    after = before | copies
    name = getattr(function, "__qualname__", "function").rpartition("<locals>.")[2]
    made = Call(name, args, kwargs)
    calls.remember(made)
    result = function(*(after[i] for i in range(len(args))), **{k: after[k] for k in kwargs})
    calls.remember(made)
    for key, copy in copies.items():
        if change := compare(copy, before[key], EXACT):
            message = (
                f"Your function changed its argument {_parameter(function, key)}. "
                "The caller still needs it: work on a copy."
            )
            raise Mismatch(Difference("changed", message, change.got, change.want, change.grid))
    return result


def _parameter(function: Callable[..., Any], key: int | str) -> str:
    if isinstance(key, str):
        return f"`{key}`"
    try:
        return f"`{list(inspect.signature(function).parameters)[key]}`"
    except (IndexError, TypeError, ValueError):
        return f"number {key + 1}"


def assert_close(
    got: Any,
    want: Any,
    name: str = "The result",
    *,
    rtol: float = 1e-6,
    atol: float = 1e-9,
    exact_zeros: bool = False,
) -> None:
    """Fail unless the shapes agree and |got - want| <= rtol |want| + atol in every entry.

    Tuples, lists and dicts are compared item by item, and whole numbers with each other exactly.
    With `exact_zeros`, an entry that should be 0 must be exactly 0.
    """
    if difference := compare(got, want, Tolerance(rtol, atol, exact_zeros), name):
        raise Mismatch(difference)


def check(
    function: Callable[..., Any],
    /,
    *args: Any,
    want: Any,
    rtol: float = 1e-6,
    atol: float = 1e-9,
    exact_zeros: bool = False,
    **kwargs: Any,
) -> Any:
    """`call`, then `assert_close`. Gives the result, for further assertions."""
    got = call(function, *args, **kwargs)
    assert_close(got, want, rtol=rtol, atol=atol, exact_zeros=exact_zeros)
    return got


def rng(seed: int = 0) -> "np.random.Generator":
    """A generator that gives the same numbers at every run."""
    return np.random.default_rng(seed)


def numeric_gradient(
    f: Callable[[Any], Any], x: ArrayLike, step: float = 1e-5
) -> NDArray[np.float64]:
    """The gradient of the scalar function `f` at `x`, by central differences."""
    point = np.array(x, dtype=float)
    gradient = np.zeros_like(point)
    for index in np.ndindex(point.shape):
        above, below = point.copy(), point.copy()
        above[index] += step
        below[index] -= step
        gradient[index] = (f(above) - f(below)) / (above[index] - below[index])
    return gradient


def check_gradient(
    f: Callable[[Any], Any],
    x: ArrayLike,
    gradient: Any,
    name: str = "The gradient",
    *,
    rtol: float = 1e-5,
    atol: float = 1e-7,
) -> None:
    """Fail unless `gradient` is the gradient of the scalar function `f` at `x`."""
    made = calls.latest()
    want = numeric_gradient(f, x)
    if made:
        calls.remember(made)
    assert_close(gradient, want, name, rtol=rtol, atol=atol)
