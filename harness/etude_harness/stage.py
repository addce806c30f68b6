"""A clean place to run one piece of code for one problem, and the clean-up after it."""

import gc
import linecache
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from contextvars import Context
from functools import lru_cache
from types import CodeType, ModuleType
from typing import TypeVar

from etude_harness import calls
from etude_harness.guard import Change
from etude_harness.library import PACKAGES, Library
from etude_harness.protocol import Bundle, Host
from etude_harness.settings import Settings
from etude_harness.streams import NoKeyboard, Printed, no_debugger

T = TypeVar("T")

WORK = "/work"
SOLUTION_FILE = f"{WORK}/solution.py"
GIVEN_FILE = f"{WORK}/given.py"
TESTS_FILE = f"{WORK}/test_solution.py"
WRITABLE = ("/", WORK, "/tmp", "/home/pyodide")
FILES = "/files"
# The clock then covers learner's objects that run code when they are freed.
CLEAN_UP_SECONDS = 5.0


class OutOfTime(BaseException):
    """Its cause, where there is one, shows where the code was."""

    def __init__(self, limit: float) -> None:
        self.limit = limit


@lru_cache(maxsize=32)
def _compiled(source: str, filename: str) -> CodeType:
    return compile(source, filename, "exec", dont_inherit=True)


def show_source(source: str, filename: str) -> None:
    """Let tracebacks and `inspect` find these lines."""
    lines = [f"{line}\n" for line in source.split("\n")]
    linecache.cache[filename] = (len(source), None, lines, filename)


class Stage:
    def __init__(self, host: Host, on_demand: Mapping[str, str]) -> None:
        self.host = host
        self.printed = sys.stdout = sys.stderr = Printed()
        self.library = Library(host, on_demand)
        self.seconds = 0.0
        """Spent under `timed` in this play."""
        self.late_changes: list[Change] = []
        """Changes to libraries that were still there at the end of the last play."""
        self._loaded: list[ModuleType] = []
        self._lasting = {WORK, FILES, PACKAGES, *(entry.path for entry in os.scandir("/"))}
        sys.stdin = NoKeyboard()
        sys.breakpointhook = no_debugger
        sys.dont_write_bytecode = True
        sys.path[:] = [*(entry for entry in sys.path if entry), WORK]
        self._clear_files()

    def open(self) -> None:
        """Call once all that every run needs is imported."""
        self.library.install()
        self._settings = Settings()
        gc.freeze()  # So that each run's collection looks at that run's objects alone.

    def play(self, bundle: Bundle, action: Callable[[], T], seed: int = 0) -> T:
        """Run `action` with the problem's files and packages in place, and leave no trace."""
        self.seconds = 0.0
        try:
            self.library.enter(bundle["packages"], seed)
            for name, asset in bundle["files"].items():
                self.library.unpack(asset, f"{FILES}/{asset}")
                shutil.copyfile(f"{FILES}/{asset}/content", f"{WORK}/{name}")
            self.library.reseed()
            # NumPy's print options and error state, and decimal's context, are context variables.
            return Context().run(action)
        finally:
            self._clean_up()

    def timed(self, action: Callable[[], T], limit: float) -> T:
        """Raises OutOfTime past the limit, even if `action` swallows the interrupt."""
        self.host.start_clock(limit)
        try:
            return action()
        finally:
            expired = self.host.stop_clock()
            self.seconds += self.host.elapsed()
            if expired:
                raise OutOfTime(limit) from sys.exception()

    def module(self, name: str, source: str, filename: str, keep: bool = False) -> ModuleType:
        """Run an author's source as a module."""
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = filename
        if not keep:
            self._loaded.append(module)
        show_source(source, filename)
        exec(_compiled(source, filename), vars(module))
        return module

    def load_given(self, bundle: Bundle) -> None:
        """`given` has the problem's own given code, and `given.<name>` each solution it uses."""
        used: dict[str, ModuleType] = {}

        def package(source: str, filename: str) -> None:
            given = sys.modules["given"] = ModuleType("given")
            vars(given).update(used, __path__=[])
            show_source(source, filename)
            exec(_compiled(source, filename), vars(given))

        for name, source in bundle["uses"].items():
            package(bundle["usesGiven"].get(name, ""), f"{WORK}/given/{name}_given.py")
            used[name] = self.module(f"given.{name}", source, f"{WORK}/given/{name}.py", keep=True)
        package(bundle["given"], GIVEN_FILE)

    def load(
        self, bundle: Bundle, source: str, limit: float, main: bool = False, keep: bool = False
    ) -> ModuleType:
        """Run `source` as the module `solution`. With `keep`, its names outlast the play."""
        module = ModuleType("__main__" if main else "solution")
        module.__file__ = SOLUTION_FILE
        if not keep:
            self._loaded.append(module)

        def run() -> None:
            self.load_given(bundle)
            given = [sys.modules["given"], *(sys.modules[f"given.{n}"] for n in bundle["uses"])]
            before = [(vars(m), dict(vars(m))) for m in given]
            show_source(source, SOLUTION_FILE)
            code = compile(source, SOLUTION_FILE, "exec", dont_inherit=True)
            sys.modules["solution"] = sys.modules[module.__name__] = module
            try:
                exec(code, vars(module))
            finally:
                # What the code replaced as it loaded must not change what the tests compare with.
                self.library.guard.restore()
                self.library.mend()
                for names, saved in before:
                    names.update(saved)

        self.timed(run, limit)
        return module

    def _clean_up(self) -> None:
        self.late_changes = self.library.guard.restore()
        self._settings.restore()
        self.host.start_clock(CLEAN_UP_SECONDS)
        self.library.leave()
        calls.forget()
        while self._loaded:
            vars(self._loaded.pop()).clear()
        # Freeing the learner's objects can kill the interpreter. Let that not be in a later run.
        gc.collect()
        self.host.stop_clock()
        if self.library.grew:
            gc.freeze()
            self.library.grew = False
        self._clear_files()
        self.printed.take()

    def _clear_files(self) -> None:
        for folder in WRITABLE:
            os.makedirs(folder, exist_ok=True)
            for entry in os.scandir(folder):
                if entry.path not in self._lasting:
                    remove = shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove
                    remove(entry.path)
        os.chdir(WORK)
        sys.path_importer_cache.pop(WORK, None)
