import pytest

from etude.reading import read_catalogue
from unit.sample_problem import write


@pytest.fixture(autouse=True)
def one_interpreter(monkeypatch):
    """A second Pyodide takes longer to start than these small problems take to check."""
    monkeypatch.setenv("ETUDE_JOBS", "1")


def test_a_new_problem_passes_strict_check(tmp_path, etude):
    assert etude("new", "problems/basics/Première: a #1", cwd=tmp_path).returncode == 0
    (problem,) = read_catalogue(tmp_path / "problems")[0].problems.values()
    assert (problem.slug, problem.title) == ("premiere-a-1", "Première: a #1")
    done = etude("check", "--strict", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "warning:" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("a/mine.md", "exists"),
        ("b/Mine.md", "The slug `mine`"),
        ("a", "is a folder"),
        ("a/README.md", "not read as a problem"),
        ("a/mine.md/x.md", "cannot be written"),
        ("x" * 300, "cannot be written"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_writes_nothing(tmp_path, etude, path, message):
    root = write(tmp_path / "problems", {"a/mine.md": "My work"})
    done = etude("new", root / path)
    assert done.returncode == 2
    assert message in done.stderr
    assert sorted(root.rglob("*")) == [root / "a", root / "a/mine.md"]
    assert (root / "a/mine.md").read_text() == "My work"
