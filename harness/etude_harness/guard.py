"""Undoes changes to library modules and their classes, such as `np.exp = ...`.

NumPy cannot be imported twice and a new interpreter costs a second, so runs share the libraries.
"""

import builtins
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from operator import is_
from types import ModuleType
from typing import Any

ABSENT = object()
IMMUTABLE_TYPE = 1 << 8

# Functions defined below look their builtins up here, so they work while `builtins.len` is replaced.
__builtins__ = dict(vars(builtins))


@dataclass(frozen=True)
class Change:
    owner: Any
    name: str
    before: object
    after: object


def _assign(owner: Any, name: str, value: object) -> None:
    if not isinstance(owner, type):
        if value is ABSENT:
            del owner.__dict__[name]
        else:
            owner.__dict__[name] = value
    elif value is ABSENT:
        type.__delattr__(owner, name)
    else:
        type.__setattr__(owner, name, value)


class Guard:
    def __init__(self) -> None:
        self._watched: dict[int, tuple[Any, Mapping[str, object], dict[str, object]]] = {}
        self._views: list[Any] = []
        self._values: list[object] = []
        self._sizes: list[int] = []

    def accept(self, modules: Iterable[object]) -> None:
        """Watch these modules too, and take the present state of all as the right one."""
        fresh = [m for m in modules if isinstance(m, ModuleType) and id(m) not in self._watched]
        classes = [
            value
            for module in fresh
            for value in vars(module).values()
            if issubclass(type(value), type) and not value.__flags__ & IMMUTABLE_TYPE
        ]
        for owner in (*self._changed_owners(), *fresh, *classes):
            self._watched[id(owner)] = (owner, vars(owner), dict(vars(owner)))
        self._flatten()

    def _flatten(self) -> None:
        self._views = [live.values() for _, live, _ in self._watched.values()]
        self._values = list(chain.from_iterable(self._views))
        self._sizes = list(map(len, self._views))

    def _unchanged(self) -> bool:
        # By identity, as `==` would ask the learner's objects; and with no loop in Python, as
        # this looks at some 50,000 values twice a run.
        return [*map(len, self._views)] == self._sizes and all(
            map(is_, chain.from_iterable(self._views), self._values)
        )

    def _changed_owners(self) -> list[Any]:
        return [
            owner
            for owner, live, saved in self._watched.values()
            if len(live) != len(saved) or not all(map(is_, live.values(), saved.values()))
        ]

    def restore(self) -> list[Change]:
        """Put everything back, and say what had changed."""
        if self._unchanged():
            return []
        owners = self._changed_owners()
        changes = []
        for owner in owners:
            _, live, saved = self._watched[id(owner)]
            for name in {*live, *saved}:
                before, after = saved.get(name, ABSENT), live.get(name, ABSENT)
                if before is not after:
                    changes.append(Change(owner, name, before, after))
        for change in changes:
            _assign(change.owner, change.name, change.before)
        if not self._unchanged():  # A name that was deleted has come back in another place.
            self.accept(())
        return changes

    def redo(self, changes: Iterable[Change]) -> None:
        for change in changes:
            _assign(change.owner, change.name, change.after)
