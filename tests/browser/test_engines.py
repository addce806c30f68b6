"""The core journey, in each browser engine that is present."""

RIGHT = """\
import numpy as np

def temperature_scale(logits, T):
    weights = np.exp((logits - logits.max()) / T)
    return weights / weights.sum()"""


def test_fail_fix_pass_stop_a_loop_and_reload(in_engine):
    page = in_engine.open("temperature-scaling")
    assert page.grade(RIGHT.replace(" - logits.max()", "")) == "failed"
    assert page.diagnosis()
    assert page.grade(RIGHT) == "passed"
    assert page.statuses() == ["passed"] * 5

    # This problem's time limit is long, so that Stop comes first on a loaded machine too.
    page.visit("clamp").write("def clamp(x, low, high):\n    while True: pass")
    page.press("Run tests")
    page.one('[data-status="running"]')
    page.press("Stop")
    assert page.verdict() == "stopped"
    assert page.grade("clamp = lambda *numbers: sorted(numbers)[1]") == "passed"

    page.visit("temperature-scaling").reload()
    assert (page.code(), page.grade()) == (RIGHT, "passed")
    assert page.visit().solved() == ["clamp", "temperature-scaling"]

    page.ready_offline().host.stop()
    page.expect_errors("ERR_CONNECTION_REFUSED")
    assert page.open("double").grade("import decimal\ndouble = lambda x: 2 * x") == "passed"
