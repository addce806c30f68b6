"""One pytest configuration and session for the worker's whole life; a new module for each run.

`pytest.main` spends most of its time setting itself up. This uses pytest's internals, which is
safe because its version is pinned.
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from _pytest.config import _prepareconfig
from _pytest.fixtures import FixtureManager
from _pytest.runner import SetupState

from etude_harness import assertions
from etude_harness.stage import TESTS_FILE, WORK, show_source

# The harness itself reports, rewrites assertions and judges skips.
UNUSED_PLUGINS = (
    "assertion cacheprovider debugging doctest faulthandler junitxml legacypath pastebin setuponly "
    "setupplan skipping stepwise terminal threadexception unraisableexception"
)


class Reporter:
    """Hands on every exception of a test: skips and subtests' too, so none can count as a pass."""

    def __init__(self) -> None:
        self.on_error: Callable[[BaseException], None] = lambda error: None
        self.called = False

    def pytest_addoption(self, parser: pytest.Parser) -> None:
        """Reading an xfail mark needs this setting of the skipping plugin."""
        parser.addini("strict_xfail", "", type="bool", default=False)

    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> pytest.TestReport:
        self.called = self.called or call.when == "call"
        if call.excinfo:
            self.on_error(call.excinfo.value)
        outcome: Any = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, call.when)


def case_id(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2]


class Session:
    def __init__(self) -> None:
        assertions.install()
        warnings.simplefilter("ignore", pytest.PytestUnknownMarkWarning)
        self._reporter = Reporter()
        arguments = [f"-pno:{name}" for name in UNUSED_PLUGINS.split()]
        arguments += ["-s", "--disable-plugin-autoload", "--noconftest", f"--rootdir={WORK}"]
        self._config = _prepareconfig([*arguments, "--basetemp=/tmp/pytest"], [self._reporter])
        vars(self._config.option).update(verbose=0, trace=False, usepdb=False)
        self._config._do_configure()
        self._session = pytest.Session.from_config(self._config)
        self._config.hook.pytest_sessionstart(session=self._session)
        # It writes to /dev/null, and a snapshot cannot hold an open file.
        logs: Any = self._config.pluginmanager.get_plugin("logging-plugin")
        logs.log_file_handler.close()

    @contextmanager
    def fresh(self) -> Iterator[None]:
        """Forget, afterwards, all that a module of tests has told pytest."""
        fixtures: FixtureManager = self._session._fixturemanager
        known = {name: dict(nodes) for name, nodes in fixtures._arg2node2fixturedefs.items()}
        automatic = dict(fixtures._node_autousenames)
        try:
            yield
        finally:
            fixtures._arg2node2fixturedefs.clear()
            fixtures._arg2node2fixturedefs.update(known)
            fixtures._node_autousenames.clear()
            fixtures._node_autousenames.update(automatic)
            self._session._collection_cache.clear()
            self._session._setupstate = SetupState()
            self._config._tmp_path_factory._basetemp = None  # type: ignore[attr-defined]
            self._reporter.on_error = lambda error: None
            assertions.forget()

    def collect(self, source: str) -> list[pytest.Function]:
        """Raises what the tests raise as they load."""
        module = sys.modules["test_solution"] = ModuleType("test_solution")
        module.__file__ = TESTS_FILE
        show_source(source, TESTS_FILE)
        assertions.run_tests_module(source, module)
        node = pytest.Module.from_parent(self._session, path=Path(TESTS_FILE))
        node._obj = module
        return list(self._items(node))

    def _items(self, node: Any) -> Iterator[pytest.Function]:
        if isinstance(node, pytest.Function):
            # pytest would parse the source to find this, and nothing here reads it.
            vars(node)["location"] = (TESTS_FILE, None, node.name)
            yield node
        else:
            for child in node.collect():
                yield from self._items(child)

    def run(
        self,
        item: pytest.Item,
        following: pytest.Item | None,
        on_error: Callable[[BaseException], None],
    ) -> bool:
        """Whether the test's body was run."""
        assertions.forget()
        self._reporter.on_error, self._reporter.called = on_error, False
        self._config.hook.pytest_runtest_protocol(item=item, nextitem=following)
        return self._reporter.called

    def tear_down(self) -> None:
        """Finish the fixtures of a test that was cut short."""
        with suppress(Exception):
            self._session._setupstate.teardown_exact(None)


@cache
def shared_session() -> Session:
    return Session()
