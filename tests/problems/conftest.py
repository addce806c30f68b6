import sys
import types

import pytest

from etude.reading import read_catalogue
from etude.toolchain import ROOT


@pytest.fixture(scope="session")
def catalogue():
    return read_catalogue(ROOT / "problems")[0]


@pytest.fixture
def reference(catalogue, monkeypatch, tmp_path):
    """Loads a problem's solution outside the browser, with its files and given code in place."""
    monkeypatch.chdir(tmp_path)

    def load(slug):
        problem = catalogue.problems[slug]
        used = {name.replace("-", "_"): load(name) for name in problem.uses}
        for path in problem.files:
            (tmp_path / path.name).write_bytes(path.read_bytes())
        given = types.ModuleType("given")
        vars(given).update(used, __path__=[])
        monkeypatch.setitem(sys.modules, "given", given)
        for name, module in used.items():
            monkeypatch.setitem(sys.modules, f"given.{name}", module)
        if problem.given:
            exec(problem.given.code.text, vars(given))
        solution = types.ModuleType("solution")
        monkeypatch.setitem(sys.modules, "solution", solution)
        exec(problem.solution.code.text, vars(solution))
        return solution

    return load
