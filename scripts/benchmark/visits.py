"""What a learner waits for, measured in a browser."""

import statistics
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from browsers import launch
from selenium.webdriver.remote.webdriver import WebDriver

from benchmark.server import Body, Link, serving
from benchmark.sites import FIRST

LATER_RUNS = 20
# A browser is busy for a while after it starts, and a learner reads before pressing again.
SETTLE_SECONDS = 1.5
PAUSE_SECONDS = 0.15


@dataclass(frozen=True)
class Visit:
    first_ms: float
    first_bytes: int
    later_ms: float = 0
    next_ms: float = 0


def _passing(browser: WebDriver, promise: str) -> dict[str, Any]:
    run: dict[str, Any] = browser.execute_async_script(f"{promise}.then(arguments[0])")
    if run["verdict"] != "passed":
        raise RuntimeError(f"the right solution got the verdict {run['verdict']}")
    return run


def _open(browser: WebDriver, address: str, site: str) -> None:
    browser.set_script_timeout(120)
    time.sleep(SETTLE_SECONDS)
    browser.get(f"{address}/{site}/problems/{FIRST}/")


def visit(
    files: Mapping[str, Body],
    site: str,
    engine: str = "chromium",
    link: Link | None = None,
    following: str | None = None,
) -> Visit:
    """With a fresh profile. Given the `following` problem, also later runs and going on to it."""
    with serving(files, link) as server, launch(engine) as browser:
        _open(browser, server.address, site)
        first = _passing(browser, "probe.first")
        first_ms, first_bytes = (
            first["end"] - first["origin"],
            server.bytes_until(first["end"] / 1e3),
        )
        if following is None:
            return Visit(first_ms, first_bytes)
        later = []
        for _ in range(LATER_RUNS):
            time.sleep(PAUSE_SECONDS)
            run = _passing(browser, "probe.press()")
            later.append(run["end"] - run["start"])
        time.sleep(SETTLE_SECONDS)
        browser.execute_script("probe.goOn(arguments[0])", following)
        time.sleep(SETTLE_SECONDS)
        end = _passing(browser, "probe.first")["end"]
        clicked = float(browser.execute_script("return sessionStorage.clicked"))
        return Visit(first_ms, first_bytes, statistics.median(later), end - clicked)


def bytes_before_editor(files: Mapping[str, Body]) -> int:
    """All that the page fetches when Python is withheld, by which time the editor takes keys."""
    with serving(files, withhold="/runtime/") as server, launch("chromium") as browser:
        _open(browser, server.address, "etude")
        browser.implicitly_wait(10)
        editor = browser.find_element("css selector", "[data-editor] .cm-content")
        editor.send_keys("#typed")
        if "#typed" not in editor.text:
            raise RuntimeError("the editor takes no keys")
        return server.bytes_until(time.time())


def heap_after(files: Mapping[str, Body], counts: tuple[int, ...]) -> list[int]:
    """The size of the worker's WebAssembly memory after each of these numbers of runs."""
    sizes = []
    with serving(files) as server, launch("chromium") as browser:
        _open(browser, server.address, "etude")
        _passing(browser, "probe.first")
        for run in range(2, max(counts) + 1):
            _passing(browser, "probe.press()")
            if run in counts:
                sizes.append(browser.execute_script("return probe.heap"))
    return sizes
