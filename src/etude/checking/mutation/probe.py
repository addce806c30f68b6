"""Notes what kinds of value the tests pass to a solution's functions, and get back.

This file's text runs in Pyodide, after the solution. Python has no declared types to say that `T`
is a real number and `k` a count, and flooring a count would only make a mutant that none can kill.
"""

import functools
import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

MOST_CALLS = 1000
seen: dict[str, dict[str, set[str]]] = {}
inside: list[str] = []


def _traits(value: Any) -> Iterator[str]:
    if value is None:
        yield "none"
    if not isinstance(value, int | float | list | np.ndarray | np.number):
        return
    numbers = np.asarray(value)
    if numbers.dtype.kind in "iu":
        yield "whole"
    if numbers.dtype.kind == "f" and numbers.size:
        yield "real" if numbers.ndim == 0 else "list" if isinstance(value, list) else "array"
        finite = numbers[np.isfinite(numbers)]
        if ((finite < 0) | (finite > 1)).any():
            yield "wide"
        if ((finite > 0) & (finite < 1)).any():
            yield "small"
        if (finite != finite.round()).any():
            yield "fraction"


def _note(function: str, name: str, value: Any) -> None:
    with suppress(ValueError, TypeError):  # A ragged list.
        if traits := set(_traits(value)):
            seen.setdefault(function, {}).setdefault(name, set()).update(traits)


def _watched(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(function)
    calls = 0

    @functools.wraps(function)
    def watched(*args: Any, **kwargs: Any) -> Any:
        nonlocal calls
        if inside or calls >= MOST_CALLS:
            return function(*args, **kwargs)
        calls += 1
        with suppress(TypeError):
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            for parameter, value in bound.arguments.items():
                _note(name, parameter, value)
        inside.append(name)
        try:
            result = function(*args, **kwargs)
        finally:
            inside.pop()
        _note(name, "return", result)
        for position, item in enumerate(result[:8] if isinstance(result, tuple) else ()):
            _note(name, f"return {position}", item)
        return result

    return watched


def watch(names: dict[str, Any]) -> None:
    for name, value in list(names.items()):
        if getattr(value, "__module__", None) != "solution":
            continue
        if inspect.isfunction(value):
            names[name] = _watched(name, value)
        elif isinstance(value, type):
            for key, member in list(vars(value).items()):
                special = key.startswith("__") and key not in ("__init__", "__call__")
                if inspect.isfunction(member) and not special:
                    setattr(value, key, _watched(f"{name}.{key}", member))


def report() -> None:
    print(json.dumps(seen, default=sorted, separators=(",", ":")))
