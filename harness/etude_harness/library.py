"""The modules that outlive a run: fetched when first imported, then kept and guarded."""

import importlib
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from etude_harness.guard import Guard
from etude_harness.protocol import Host

PACKAGES = "/packages"


class Unavailable(ImportError):
    """A part of the site could not be fetched. The learner's code is not at fault."""


class Library:
    def __init__(self, host: Host, on_demand: Mapping[str, str]) -> None:
        """`on_demand` gives the pack of each module that is not there at boot."""
        self.guard = Guard(host)
        self.seed = 0
        self.grew = False
        self.packages: list[str] = []
        self._host = host
        self._on_demand = on_demand
        self._unpacked: set[str] = set()
        self._importing = False
        self._absent: set[str] = set()
        self._modules: dict[str, ModuleType] = {}
        self._package_modules: dict[str, dict[str, ModuleType]] = {}
        # What libraries such as six add to sys.meta_path, by package.
        self._finders: dict[str | None, list[Any]] = {}
        self._package_names: dict[str, set[str]] = {}
        self._names = {name.partition(".")[0] for name in (*on_demand, *sys.modules)}
        self._names |= {*sys.stdlib_module_names, "etude_testing", "etude_playground"}

    def install(self) -> None:
        """Take the interpreter's present state as the one that every run starts from."""
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        # Every first import, by statement or by importlib, goes through this one function.
        bootstrap: Any = sys.modules["_frozen_importlib"]
        load = bootstrap._find_and_load
        bootstrap._find_and_load = lambda name, *rest, **options: self._import(
            name, lambda: load(name, *rest, **options)
        )
        self._modules = dict(sys.modules)
        self.guard.accept(self._modules.values())

    def unpack(self, asset: str, folder: str) -> None:
        if asset not in self._unpacked:
            if error := self._host.unpack(asset, folder):
                raise Unavailable(f"Part of Python could not be loaded: {error} Try again.")
            self._unpacked.add(asset)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._on_demand:
            return None
        found = PathFinder.find_spec(name, path)
        # A folder that another pack made has no origin, and would pass for a namespace package.
        if found and found.origin:
            return found
        self.unpack(self._on_demand[name], "/")
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)

    def _package_of(self, name: str) -> str | None:
        top = name.partition(".")[0]
        return next((asset for asset in self.packages if top in self._package_names[asset]), None)

    def _is_library(self, name: str) -> bool:
        return name.partition(".")[0] in self._names or self._package_of(name) is not None

    def _import(self, name: str, load: Callable[[], object]) -> object:
        """Import a library against clean modules, and outside the time limit."""
        known_already = name in sys.modules or name in self._absent
        if self._importing or known_already or not self._is_library(name):
            return load()
        self._host.pause_clock()
        self._importing = True
        changes = self.guard.restore()
        known, finders = {*sys.modules}, [*sys.meta_path]
        try:
            return load()
        except ModuleNotFoundError as error:
            if error.name == name:  # Or a loop that tries it again would keep the clock paused.
                self._absent.add(name)
            raise
        finally:
            self._keep({key: sys.modules[key] for key in sys.modules if key not in known})
            added = [finder for finder in sys.meta_path if finder not in finders]
            self._finders.setdefault(self._package_of(name), []).extend(added)
            self.guard.redo(changes)
            self._importing = False
            self._host.resume_clock()

    def _keep(self, modules: Mapping[str, ModuleType]) -> None:
        for name, module in modules.items():
            package = self._package_of(name)
            if self._is_library(name):
                (self._package_modules[package] if package else self._modules)[name] = module
        self.guard.accept(modules.values())
        self.grew = self.grew or bool(modules)
        if "numpy.random" in modules:
            modules["numpy.random"].seed(self.seed)

    def reseed(self) -> None:
        random.seed(self.seed)
        if "numpy.random" in self._modules:
            self._modules["numpy.random"].seed(self.seed)

    def enter(self, packages: list[str], seed: int) -> None:
        """Make a problem's extra packages importable, until `leave`."""
        self.seed = seed
        for asset in packages:
            folder = f"{PACKAGES}/{asset}"
            self.unpack(asset, folder)
            self._package_names[asset] = {entry.partition(".")[0] for entry in os.listdir(folder)}
            sys.modules.update(self._package_modules.setdefault(asset, {}))
            sys.path.append(folder)
        for owner in (None, *packages):
            sys.meta_path += self._finders.get(owner, [])
        self.packages = packages

    def extra_names(self) -> list[str]:
        names = {name for asset in self.packages for name in self._package_names[asset]}
        return sorted(name for name in names if name.isidentifier() and name[0] != "_")

    def leave(self) -> None:
        self.packages = []
        for name in sys.modules.keys() - self._modules.keys():
            del sys.modules[name]
        self.mend()

    def mend(self) -> None:
        """Undo `sys.modules["numpy"] = ...` and its like."""
        sys.modules.update(self._modules)
