"""Records the calls that tests make into a solution, and replays them on another."""

import functools
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from types import FunctionType, GeneratorType, ModuleType
from typing import Any, Literal

from etude_harness.comparison import EXACT, Tolerance, compare, is_data

MOST_STEPS = 20_000
MOST_YIELDS = 1000
# Python calls these on its own, or they are how the recorder sees attributes.
UNRECORDED = {"__new__", "__del__", "__repr__", "__hash__", "__getattribute__", "__getattr__"}


@dataclass(frozen=True, eq=False)
class Handle:
    """Stands for an instance of one of the solution's classes."""


@dataclass(frozen=True)
class Step:
    action: Literal["call", "get", "set"]
    owner: Handle | None
    """None for the module."""
    name: str
    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    made: list[Handle]
    """The instances in the result, in order."""


@dataclass(frozen=True)
class Outcome:
    value: object = None
    raised: str | None = None
    changed: tuple[bool, ...] = ()

    def agrees(self, other: "Outcome") -> bool:
        if (self.raised, self.changed) != (other.raised, other.changed):
            return False
        return compare(self.value, other.value, Tolerance()) is None


def _instances(value: object) -> Iterator[object]:
    if type(value).__module__ == "solution":
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _instances(item)


class Recorder:
    """Wraps the module's functions and classes in place. Calls among themselves are not steps."""

    def __init__(self, module: ModuleType) -> None:
        self.steps: list[Step] = []
        self.complete = True
        self.listening = True
        self._handles: dict[int, Any] = {}
        self._alive: list[object] = []
        for name, value in list(vars(module).items()):
            if getattr(value, "__module__", None) != "solution":
                continue
            if isinstance(value, type):
                self._watch_class(name, value)
            elif callable(value):
                vars(module)[name] = self._watch_function(name, value)

    def _record(
        self, action: Any, owner: object, name: str, arguments: Any, run: Callable[[], Any]
    ) -> Any:
        if not self.listening or not (owner is None or id(owner) in self._handles):
            return run()
        self.listening = False
        try:
            made: list[Handle] = []
            try:
                copied = deepcopy(arguments, dict(self._handles))
            except Exception:
                self.complete = False
            else:
                self.complete = self.complete and len(self.steps) < MOST_STEPS
                if self.complete:
                    self.steps.append(
                        Step(action, self._handles.get(id(owner)), name, copied, made)
                    )
            result = run()
            for instance in _instances(result):
                self._alive.append(instance)
                made.append(self._handles.setdefault(id(instance), Handle()))
            return result
        finally:
            self.listening = True

    def _watch_function(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*args: Any, **kwargs: Any) -> Any:
            return self._record(
                "call", None, name, (args, kwargs), lambda: function(*args, **kwargs)
            )

        return watched

    def _watch_method(self, name: str, method: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(method)
        def watched(this: Any, *args: Any, **kwargs: Any) -> Any:
            return self._record(
                "call", this, name, (args, kwargs), lambda: method(this, *args, **kwargs)
            )

        return watched

    def _watch_class(self, name: str, cls: Any) -> None:
        if issubclass(cls, BaseException | tuple) or type(cls).__module__ == "enum":
            return
        initialise, get, put = cls.__init__, cls.__getattribute__, cls.__setattr__

        def construct(this: Any, *args: Any, **kwargs: Any) -> None:
            def run() -> Any:
                initialise(this, *args, **kwargs)
                return this

            self._record("call", None, name, (args, kwargs), run)

        def read(this: Any, key: str) -> Any:
            if not self.listening or key[:2] == "__" or callable(getattr(type(this), key, None)):
                return get(this, key)
            return self._record("get", this, key, ((), {}), lambda: get(this, key))

        def write(this: Any, key: str, value: Any) -> None:
            self._record("set", this, key, ((value,), {}), lambda: put(this, key, value))

        for key, member in list(vars(cls).items()):
            if isinstance(member, FunctionType) and key not in UNRECORDED:
                setattr(cls, key, self._watch_method(key, member))
        cls.__init__, cls.__getattribute__, cls.__setattr__ = construct, read, write


def _comparable(value: Any) -> object:
    """A lasting copy of the data in a result. Of any other object, only that there is one."""
    if is_data(value):
        return deepcopy(value)
    if isinstance(value, dict):
        return {key: _comparable(item) for key, item in value.items()}
    if isinstance(value, list | tuple | GeneratorType):
        return tuple(map(_comparable, islice(value, MOST_YIELDS)))
    return "<object>"


def _perform(step: Step, module: ModuleType, live: dict[int, Any]) -> Outcome:
    args, kwargs = deepcopy(step.arguments, dict(live))
    value, raised = None, None
    try:
        owner = module if step.owner is None else live[id(step.owner)]
        if step.action == "set":
            setattr(owner, step.name, args[0])
        else:
            result = getattr(owner, step.name)
            if step.action == "call":
                result = result(*args, **kwargs)
            live.update(zip(map(id, step.made), _instances(result), strict=False))
            value = _comparable(result)
    except Exception as error:
        raised = type(error).__name__
    before = [*step.arguments[0], *step.arguments[1].values()]
    changed = tuple(
        is_data(old) and compare(new, old, EXACT) is not None
        for old, new in zip(before, [*args, *kwargs.values()], strict=True)
    )
    return Outcome(value, raised, changed)


def replay(steps: list[Step], module: ModuleType) -> list[Outcome]:
    live: dict[int, Any] = {}
    return [_perform(step, module, live) for step in steps]
