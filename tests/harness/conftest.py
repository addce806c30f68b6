from textwrap import dedent

import pytest

TESTS = '''
import numpy as np
from etude_testing import check
from solution import double

def test_small():
    """Doubles"""
    check(double, np.array([1.0, 2.0]), want=[2, 4])

def test_negative():
    assert np.allclose(double(np.array([-3.0])), [-6.0])
'''
RIGHT = "def double(x):\n    return 2 * x\n"


class Problem:
    """A bundle made by hand, with jobs run on it in real Pyodide."""

    right = RIGHT

    def __init__(self, pool, tests=TESTS, reference=RIGHT, mistakes=(), **fields):
        self.pool = pool
        self.bundle = {
            "slug": "double",
            "tests": dedent(tests),
            "expected": [],
            "timeout": 10,
            "given": "",
            "uses": {},
            "usesGiven": {},
            "files": {},
            "packages": [],
            "examples": [],
            "playground": None,
            "reference": dedent(reference),
            "mistakes": [{"sentence": "", "source": dedent(source)} for source in mistakes],
            **fields,
        }
        self.collection = self.do("collect")
        self.bundle["expected"] = self.collection["expected"]

    def do(self, kind, source=None, **job):
        return self.pool.run(
            self.bundle, {"kind": kind, "source": source and dedent(source), **job}
        )

    def grade(self, source, **job):
        return self.do("grade", source, **job)

    def verdict(self, source, **job):
        return self.grade(source, **job)["verdict"]


@pytest.fixture
def problem(pool):
    return lambda *args, **fields: Problem(pool, *args, **fields)
