"""Run, the console and the playground."""

MAIN = "def double(x): return 2 * x\nif __name__ == '__main__': print('main')"
PLAYGROUND = """
from etude_playground import bar, choice, heatmap, playground, slider
@playground(n=slider(1, 5, 2), scale=slider(0.5, 2, 1), mode=choice([1.0, 2.5]))
def draw(solution, n, scale, mode):
    return [bar([solution.double(n)], title=repr((n, scale, mode))), heatmap([[float("nan")]])]
"""


def test_only_run_is_main(problem):
    double = problem()
    assert double.do("run", MAIN)["output"] == "main\n"
    assert double.grade(MAIN)["output"] == ""


def test_examples_share_a_scope(problem):
    examples = [">>> y = double(np.ones(2))\n>>> y\narray([2., 2.])\n", ">>> len(y)\n3\n"]
    results = problem(examples=examples).do("run", MAIN)["examples"]
    assert [(e["block"], e["line"], e["matches"]) for e in results] == [
        (0, 0, True),
        (0, 1, True),
        (1, 0, False),
    ]
    assert results[2]["actual"] == "2"


def test_an_example_may_raise(problem):
    text = (
        ">>> double(None)\nTraceback (most recent call last):\n  ...\nTypeError: unsupported ...\n"
    )
    assert problem(examples=[text]).do("run", MAIN)["examples"][0]["matches"]


def test_console_names_last_until_the_source_changes(problem):
    double = problem()
    double.do("console", MAIN, input="y = double(4)")
    double.grade("y = 0")
    assert double.do("console", MAIN, input="y + 1")["output"] == "9\n"
    assert double.do("console", MAIN, input="for i in range(2):")["incomplete"]
    assert "NameError" in double.do("console", double.right, input="y")["fault"]["message"]


def test_playground(problem):
    double = problem(playground=PLAYGROUND)
    controls = double.do("playground", values={})["controls"]
    assert [control["name"] for control in controls] == ["n", "scale", "mode"]
    bars, heat = double.do("playground", MAIN, values={"n": 3, "scale": 2, "mode": 1})["figures"]
    assert (bars["series"][0]["y"], bars["title"]) == ([6], "(3, 2.0, 1.0)")
    assert heat["cells"] == [["nan"]]
    broken = double.do("playground", "def double(x):\n    1 / 0", values={})
    assert (broken["fault"]["line"], len(broken["controls"])) == (2, 3)


def test_names_for_completion(problem):
    assert "norm" in problem().do("names", module="numpy.linalg")["names"]
