"""axe-core over the parts of the workbench that a plain failing run does not show."""

import pytest

from browser.workbench.programs import ADDS, returning


@pytest.mark.parametrize(("width", "scheme"), [(None, "light"), (390, "dark")])
def test_every_panel_meets_wcag(bench, width, scheme):
    bench.emulate(width, scheme)
    bench.grade(returning("print(k) or x * k + (x == 3) * np.inf"))
    for name in ("Show hint 1 of 2", "Show solution", "Yes, show it"):
        bench.press(name)
    found = bench.violations()
    bench.run_code(ADDS)
    bench.console("scale(None, 1)")
    found += bench.violations()
    bench.press("Playground")
    bench.drawing()
    bench.click("[data-playground] [type=checkbox]")
    bench.drawing()
    found += bench.violations()
    bench.press("Reset")
    bench.history()
    assert found + bench.violations() == []
