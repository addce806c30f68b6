"""Runs inside Pyodide: finds which modules a verdict needs, by giving one.

Reads the libraries in /mnt/0/packages.zip and writes /mnt/0/imports.json.
"""

import importlib
import json
import sys
import zipfile
from types import SimpleNamespace


def loaded() -> list[str]:
    """Less the modules that are frozen into the interpreter, whose files are never read."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return [name for name, spec in specs.items() if getattr(spec, "origin", None) != "frozen"]


TESTS = """
import math, pytest, numpy as np
from etude_testing import check
from solution import f
def test_right(): check(f, np.ones(2), want=[1, 1])
def test_wrong(): check(f, np.ones((2, 2)), want=np.eye(2))
def test_plain(): assert f(np.ones(2)).mean() == pytest.approx(2)
@pytest.mark.parametrize("x", [1.0, "a"])
def test_raises(x): f(x).size
"""
COMMON = """numpy.random numpy.testing unittest.mock doctest fractions decimal statistics heapq
numpy.ma numpy.polynomial numpy.fft"""

with zipfile.ZipFile("/mnt/0/packages.zip") as archive:
    archive.extractall("/")
importlib.invalidate_caches()

names = ("emit", "start_clock", "stop_clock", "pause_clock", "resume_clock", "elapsed")
host = SimpleNamespace(**dict.fromkeys(names, lambda *_: 0), watch_dicts=len, written_dicts=str)
importlib.import_module("etude_harness.preparing").prepare([])
harness = importlib.import_module("etude_harness.jobs").Harness(host, "{}")
right, wrong = "def f(x): return x", "def f(x): return x * float('nan')"
bundle = {"slug": "", "tests": TESTS, "timeout": 1, "given": "", "uses": {}, "usesGiven": {}}
bundle |= {"files": {}, "packages": [], "reference": right, "mistakes": [{"source": wrong}]}


def do(**job: object) -> dict[str, object]:
    return dict(json.loads(harness.handle(json.dumps(bundle), json.dumps(job)))["result"])


collected = do(kind="collect")
assert collected["expected"], collected
bundle["expected"] = collected["expected"]
for source in (right, wrong, "def f(:", "def f(x): return y", "import torch", "def g(): pass"):
    do(kind="grade", source=source)
do(kind="explain", source=wrong, test="test_right")
stages = {"verdict": loaded()}
for name in COMMON.split():
    importlib.import_module(name)
stages["common"] = loaded()

with open("/mnt/0/imports.json", "w") as file:
    json.dump(stages, file)
