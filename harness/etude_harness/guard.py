"""Undoes changes to library modules and their classes, such as `np.exp = ...`.

NumPy cannot be imported twice and a new interpreter costs a second, so runs share the libraries.
Looking through their 40,000 names would take longer than most problems' tests. Instead the host
puts a CPython dict watcher on each namespace, and tells which were written to.
"""

import builtins
from collections.abc import Iterable
from dataclasses import dataclass
from gc import get_referents
from itertools import compress, repeat
from types import ModuleType
from typing import Any

from etude_harness.protocol import Host

ABSENT = object()
IMMUTABLE_TYPE = 1 << 8

# The functions below look builtins up in this copy, so they work while `builtins.len` is replaced.
globals()["__builtins__"] = dict(vars(builtins))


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


def _namespace(owner: Any) -> dict[str, object]:
    """The dict itself, also behind a class's read-only view of it."""
    names = vars(owner)
    return names if isinstance(names, dict) else get_referents(names)[0]


class Guard:
    def __init__(self, host: Host) -> None:
        self._host = host
        # By the address of the namespace: its owner, itself, and a copy.
        self._watched: dict[int, tuple[Any, dict[str, object], dict[str, object]]] = {}

    def _written(self) -> list[tuple[Any, dict[str, object], dict[str, object]]]:
        return [self._watched[int(address)] for address in self._host.written_dicts().split()]

    def accept(self, modules: Iterable[object]) -> None:
        """Watch these modules too, and take the present state of all as the right one."""
        owners: list[Any] = [module for module in modules if isinstance(module, ModuleType)]
        values = get_referents(*map(vars, owners))
        classes = compress(values, map(issubclass, map(type, values), repeat(type)))
        owners += [cls for cls in classes if not cls.__flags__ & IMMUTABLE_TYPE]
        owners += [owner for owner, _, _ in self._written()]
        once = {id(owner): owner for owner in owners}.values()
        fresh = {id(live := _namespace(owner)): (owner, live, live.copy()) for owner in once}
        self._watched |= fresh
        self._host.watch_dicts(" ".join(map(str, fresh)))

    def restore(self) -> list[Change]:
        """Put everything back, and say what had changed."""
        changes = [
            Change(owner, name, saved.get(name, ABSENT), live.get(name, ABSENT))
            for owner, live, saved in self._written()
            for name in {*live, *saved}
            if saved.get(name, ABSENT) is not live.get(name, ABSENT)
        ]
        for change in changes:
            _assign(change.owner, change.name, change.before)
        self._host.written_dicts()
        return changes

    def redo(self, changes: Iterable[Change]) -> None:
        for change in changes:
            _assign(change.owner, change.name, change.after)
