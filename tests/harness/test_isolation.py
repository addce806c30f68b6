"""Runs do not leak into each other, nor into what the tests compare with."""

import pytest

from etude.runner import Pool

STATE = """
import builtins, decimal, fractions, gc, math, os, random, sys, unittest, warnings
import numpy as np
print(
    np.array([1 / 3]), np.geterr(), np.exp(0.0), abs(-1), len("ab"), math.pi, random.random(),
    np.random.rand(), len(warnings.filters), sys.getrecursionlimit(), os.getcwd(), os.listdir("."),
    os.listdir("/tmp"), os.environ.get("LEAK"), decimal.getcontext().prec, sys.path, gc.isenabled(),
    hasattr(builtins, "leak"), hasattr(np, "leak"), "leak" in sys.modules, "leak" in globals(),
    os.path.exists("../leak"),
    unittest.TestCase.assertEqual.__name__, fractions.Fraction(1, 2), hash("a"), sys.gettrace(),
)
def double(x): return 2 * x
"""
LEAKS = [
    "leak = 1",
    "np.set_printoptions(precision=2); np.seterr(all='raise')",
    "np.exp = lambda x: 7; np.leak = 1; del math.pi",
    "builtins.abs = builtins.len = builtins.all = builtins.isinstance = lambda *a: 0",
    "builtins.leak = 1; del builtins.abs",
    "random.seed(5); np.random.seed(5)",
    "warnings.simplefilter('error'); sys.setrecursionlimit(150); gc.disable()",
    "open('a', 'w').close(); os.makedirs('/tmp/b/c'); os.chdir('/tmp/b'); os.environ['LEAK'] = '1'",
    "os.chdir('/'); os.rmdir('/work'); open('/leak', 'w').close()",
    "decimal.getcontext().prec = 3; sys.path.append('x'); sys.modules['leak'] = sys",
    "sys.modules['numpy'] = None; sys.stdout.close(); sys.stdout = None",
    "unittest.TestCase.assertEqual = lambda *a: None; fractions.Fraction.__str__ = lambda s: 'x'",
    "sys.settrace(lambda *a: None)",
]
IMPORTS = STATE[: STATE.index("print(")]


@pytest.mark.parametrize("leak", LEAKS)
@pytest.mark.parametrize("template", ["{}\ndef double(x): return x", "def double(x):\n    {}"])
def test_nothing_leaks(problem, leak, template):
    double = problem()
    before = double.grade(STATE)
    assert double.verdict(IMPORTS + template.format(leak)) != "passed"
    after = double.grade(STATE)
    assert (after["verdict"], after["output"]) == ("passed", before["output"])


def test_a_module_first_imported_by_a_run_is_guarded_too(problem):
    double = problem()
    double.grade("import math; math.pi = 3\nimport colorsys, wave; colorsys.ONE_THIRD = 0")
    assert double.grade("import colorsys; print(colorsys.ONE_THIRD > 0)")["output"] == "True\n"


def test_a_replacement_at_load_does_not_reach_the_tests(problem):
    tests = """
        import numpy as np
        from solution import grow
        def test_grow(): assert abs(grow(1.0) - np.exp(1.0)) < 1e-9
    """
    grow = problem(tests, "from numpy import exp as grow")
    for line in ("np.exp = lambda x: 0", "builtins.abs = lambda x: 0"):
        assert grow.verdict(f"import builtins, numpy as np\n{line}\ngrow = lambda x: 0") == "failed"


def test_a_replacement_during_the_tests_is_no_pass(problem):
    tests = """
        from solution import double
        def test_double(): assert abs(double(1) - 2) < 1e-9
    """
    source = "import builtins\ndef double(x):\n    builtins.abs = lambda x: 0\n    return 0"
    report = problem(tests).grade(source)
    assert report["verdict"] == "error"
    assert "builtins.abs" in report["fault"]["message"]


def test_seeds_are_fixed_and_can_be_moved(problem):
    double = problem()
    first = double.grade(STATE)["output"]
    assert double.grade(STATE, seed=1)["output"] != first
    job = {"kind": "grade", "source": STATE}
    with Pool() as fresh, Pool(hash_seed=1) as other:
        assert fresh.run(double.bundle, job)["output"] == first
        assert other.run(double.bundle, job)["output"] != first
