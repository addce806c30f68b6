"""axe-core against WCAG 2.2 AA, in both themes, on a desk and on a phone."""

import pytest

UNSHIFTED = """\
import numpy as np

def temperature_scale(logits, T):
    weights = np.exp(logits / T)
    return weights / weights.sum()
"""


@pytest.mark.parametrize(("scheme", "width"), [("light", None), ("dark", None), ("light", 390)])
def test_no_violation_before_or_after_a_failing_run(warm, scheme, width):
    def check():
        assert warm.violations() == []
        assert warm.js("return document.documentElement.scrollWidth") <= (width or 1280)

    warm.emulate(width, scheme)
    check()
    warm.visit("temperature-scaling")
    check()
    assert warm.grade(UNSHIFTED) == "failed"
    check()
    assert warm.visit("double").grade("double = lambda x: 2 * x") == "passed"
    check()
    warm.visit()
    check()
