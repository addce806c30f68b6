"""Compares a result with the expected one, and says in a sentence how they differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from etude_harness.display import SHOWN_ENTRIES, json_number, number, show
from etude_harness.protocol import Comparison, DifferenceKind, Grid

Array = NDArray[Any]
WINDOW = 12
NUMERIC = (np.ndarray, np.generic, int, float, complex, list, tuple)
PLAIN = (np.generic, int, float, complex, str, bytes, bytearray, range, type(None))


@dataclass(frozen=True)
class Tolerance:
    rtol: float = 1e-6
    atol: float = 1e-9
    exact_zeros: bool = False


EXACT = Tolerance(0.0, 0.0)


@dataclass(frozen=True)
class Difference:
    kind: DifferenceKind
    message: str
    got: object
    want: object
    grid: Grid | None = None

    def as_data(self) -> Comparison:
        return Comparison(
            kind=self.kind, expected=show(self.want), actual=show(self.got), grid=self.grid
        )


class Mismatch(AssertionError):
    """A failed comparison that keeps both values for the page."""

    def __init__(self, difference: Difference) -> None:
        super().__init__(difference.message)
        self.difference = difference


def as_numbers(value: object) -> Array | None:
    """The value as an array, if it is a number or a regular nest of numbers."""
    if not isinstance(value, NUMERIC):
        return None
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, OverflowError):
        return None
    return array if array.dtype.kind in "biufc" else None


def _identical(got: object, want: object) -> bool:
    """The quick answer for an argument that was left alone."""
    return (
        type(got) is np.ndarray
        and type(want) is np.ndarray
        and (got.shape, got.dtype) == (want.shape, want.dtype)
        and got.tobytes() == want.tobytes()
    )


def compare(
    got: Any, want: Any, tolerance: Tolerance, name: str = "The result"
) -> Difference | None:
    if _identical(got, want):
        return None
    if got is None and want is not None:
        advice = " Does the function end with a `return`?" if name == "The result" else ""
        return Difference("none", f"{name} is None.{advice}", got, want)
    wanted = None if isinstance(want, tuple) else as_numbers(want)
    if wanted is not None:
        numbers = as_numbers(got)
        if numbers is None:
            return _wrong_type(got, want, name, "numbers" if wanted.ndim else "a number")
        return _compare_numbers(numbers, wanted, tolerance, name, got, want)
    if isinstance(want, np.ndarray):
        return compare(got, want.tolist(), tolerance, name)
    if isinstance(want, tuple | list):
        return _compare_sequences(got, want, tolerance, name)
    if isinstance(want, Mapping):
        return _compare_mappings(got, want, tolerance, name)
    # `want` goes first, so that a result cannot declare itself equal to everything.
    if want is got or want.__eq__(got) is True:
        return None
    return Difference("value", f"{name} is {show(got, 80)}, not {show(want, 80)}.", got, want)


def _wrong_type(got: object, want: object, name: str, wanted: str) -> Difference:
    message = f"{name} is of type {type(got).__name__}, but it should be {wanted}."
    if isinstance(got, list | tuple) and wanted == "numbers":
        message = f"{name} is a {type(got).__name__} that does not make an array of numbers."
    return Difference("type", message, got, want)


def _part(name: str, key: object) -> str:
    """Such as "Item [0][2] of the result"."""
    index = f"[{show(key, 80)}]"
    if name.startswith("Item ["):
        return name.replace("] of ", f"]{index} of ", 1)
    return f"Item {index} of {name[:1].lower() + name[1:] if name[1:2].islower() else name}"


def _compare_sequences(got: Any, want: Any, tolerance: Tolerance, name: str) -> Difference | None:
    if not (isinstance(got, list | tuple) or (isinstance(got, np.ndarray) and got.ndim)):
        return _wrong_type(got, want, name, f"a {type(want).__name__} of {len(want)} items")
    if len(got) != len(want):
        message = f"{name} has length {len(got)}, but it should have length {len(want)}."
        return Difference("shape", message, got, want)
    for index, (item, wanted) in enumerate(zip(got, want, strict=True)):
        if difference := compare(item, wanted, tolerance, _part(name, index)):
            return difference
    return None


def _compare_mappings(got: Any, want: Any, tolerance: Tolerance, name: str) -> Difference | None:
    if not isinstance(got, Mapping):
        return _wrong_type(got, want, name, "a dict")
    for keys, others, verb in ((want, got, "lacks the"), (got, want, "has an extra")):
        for key in keys:
            if key not in others:
                return Difference("value", f"{name} {verb} key {show(key, 80)}.", got, want)
    for key, wanted in want.items():
        if difference := compare(got[key], wanted, tolerance, _part(name, key)):
            return difference
    return None


def differing(got: Array, want: Array, tolerance: Tolerance) -> Array:
    """Which entries are wrong. NaN agrees with NaN, and an infinity with itself."""
    wrong = np.asarray(got != want)
    if not wrong.any() or (got.dtype.kind in "biu" and want.dtype.kind in "biu"):
        return wrong
    with np.errstate(all="ignore"):
        want = want.astype(np.result_type(want, float), copy=False)
        near = np.abs(got - want) <= tolerance.rtol * np.abs(want) + tolerance.atol
    near &= np.isfinite(want)
    if tolerance.exact_zeros:
        near &= want != 0
    return np.asarray(wrong & ~near & ~(np.isnan(got) & np.isnan(want)))


def _shape_words(array: Array, raw: object) -> str:
    if isinstance(raw, list | tuple) and array.ndim == 1:
        return f"a {type(raw).__name__} of length {len(raw)}"
    return f"an array of shape {array.shape}" if array.ndim else "a single number"


def _compare_numbers(
    got: Array, want: Array, tolerance: Tolerance, name: str, raw_got: object, raw_want: object
) -> Difference | None:
    if got.shape != want.shape:
        like = raw_want if isinstance(raw_got, list | tuple) else want
        message = (
            f"{name} is {_shape_words(got, raw_got)}, but it should be {_shape_words(want, like)}."
        )
        return Difference("shape", message, raw_got, raw_want)
    wrong = differing(got, want, tolerance)
    if not wrong.any():
        return None
    kind: DifferenceKind = "value"
    if (nan := wrong & np.isnan(got)).any():
        kind, distance = "nan", nan
    elif (infinite := wrong & np.isinf(got) & np.isfinite(want)).any():
        kind, distance = "infinity", infinite
    else:
        with np.errstate(all="ignore"):
            distance = np.where(wrong, np.abs(got * 1.0 - want * 1.0), -1.0)
    worst = tuple(int(i) for i in np.unravel_index(np.argmax(distance), got.shape))
    message = _sentence(kind, name, got[worst].item(), want[worst].item(), worst, wrong)
    real = got.ndim and "c" not in (got.dtype.kind, want.dtype.kind)
    grid = _grid(got, want, wrong, worst) if real else None
    return Difference(kind, message, raw_got, raw_want, grid)


def _sentence(
    kind: DifferenceKind, name: str, got: Any, want: Any, worst: tuple[int, ...], wrong: Array
) -> str:
    place = f" at {list(worst)}" if worst else ""
    right = "exactly 0" if want == 0 and abs(got) < 1e-9 and want is not False else number(want)
    if kind == "nan":
        return f"{name} is NaN (not a number){place}, where it should be {right}."
    if kind == "infinity":
        return f"{name} is infinite{place}, where it should be {right}."
    if wrong.size == 1:
        return f"{name} is {number(got)}{place}, but it should be {right}."
    count = int(wrong.sum())
    where = f"{'Worst, at' if count > 1 else 'At'} {list(worst)}"
    return (
        f"{name} is wrong in {count} of {wrong.size} entries. "
        f"{where}, it is {number(got)} and should be {right}."
    )


def _grid(got: Array, want: Array, wrong: Array, worst: tuple[int, ...]) -> Grid:
    sizes = [SHOWN_ENTRIES] if got.ndim == 1 else [1] * (got.ndim - 2) + [WINDOW, WINDOW]
    origin = [
        max(0, min(index - size // 2, length - size))
        for index, size, length in zip(worst, sizes, got.shape, strict=True)
    ]
    window = tuple(slice(start, start + size) for start, size in zip(origin, sizes, strict=True))

    def rows(array: Array) -> list[list[Any]]:
        part = array[window]
        return list(part.reshape(-1, part.shape[-1]).tolist())

    return Grid(
        shape=list(got.shape),
        origin=origin,
        expected=[[json_number(float(entry)) for entry in row] for row in rows(want)],
        actual=[[json_number(float(entry)) for entry in row] for row in rows(got)],
        differs=rows(wrong),
        worst=list(worst),
        count=int(wrong.sum()),
    )


def is_data(value: object) -> bool:
    """Whether a copy of the value can be compared with it."""
    if isinstance(value, list | tuple | set | frozenset):
        return all(map(is_data, value))
    if isinstance(value, dict):
        return all(map(is_data, value.values()))
    if isinstance(value, np.ndarray):
        return bool(value.dtype != object)
    return isinstance(value, PLAIN)
