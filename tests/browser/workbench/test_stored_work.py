"""Nothing is lost: to a reload, another tab, a changed problem, or storage that fails."""

import json

import pytest

from browser.workbench.programs import ADDS, RIGHT, STARTER

KEY = "etude:/courses/etude/:work:scale"
FILL = """
for (let size = 2 ** 22, i = 0; size >= 1; i++) {
    try { localStorage.setItem(`filler${i}`, "x".repeat(size)); } catch { size /= 2; }
}
"""


def cannot_save(page):
    return "cannot save" in page.one("[data-save-notice]").text


def test_each_keystroke_and_the_pass_survive_a_reload(page):
    page.open("scale")
    page.js("navigator.storage.persist = async () => (window.asked = true)")
    assert page.grade(RIGHT) == "passed"
    assert page.js("return window.asked")
    page.write(RIGHT)
    page.keys("# 1")
    page.reload()
    assert page.code() == f"{RIGHT}# 1"
    assert "You have solved this" in page.results()
    assert page.record("scale")["format"] == 1


def test_history_is_bounded_and_keeps_the_last_pass(bench):
    bench.grade(RIGHT)
    bench.grade(RIGHT)
    assert bench.history() == ["passed"]
    bench.awaited(
        """{ for (let number = 0; number < 32; number++) {
            document.querySelector(".cm-content").focus();
            document.execCommand("insertText", false, `# ${number}`);
            await new Promise((resolve) => setTimeout(resolve));
            document.querySelector(".wb-head button").click();
        }}"""
    )
    assert bench.history() == ["reset"] * 29 + ["passed"]
    for filler in "abc":
        bench.write(f"# {filler * 70_000}")
        bench.press("Reset")
    assert len(bench.stored()[KEY]) < 80_000
    bench.click('[data-attempt="passed"] button')
    assert bench.code() == RIGHT


def test_two_tabs_do_not_overwrite_each_other(bench):
    driver, first = bench.driver, bench.driver.current_window_handle
    driver.switch_to.new_window("tab")
    second = driver.current_window_handle
    bench.open("scale").write("# second")

    driver.switch_to.window(first)
    bench.one('[data-notice="tab"]')
    bench.write("# first")
    assert bench.notices() == ["displaced"]

    driver.switch_to.window(second)
    bench.one('[data-notice="tab"]')
    assert bench.code() == "# second"
    assert [attempt["code"] for attempt in bench.record("scale")["attempts"]] == ["# second"]
    bench.press("Use that version")
    assert (bench.code(), bench.notices()) == ("# first", [])


def test_changed_tests_a_new_slug_and_a_second_site(hosted, publish, sources):
    folder = publish(
        {"multiply.md": sources["scale.md"].replace("aliases: [multiply]\n", "")}, shared=False
    )
    page = hosted(folder)
    assert page.open("multiply").grade(RIGHT) == "passed"

    changed = {"scale.md": sources["scale.md"].replace("[1, 4]", "[1, 5]")}
    publish(changed, into=folder, shared=False)
    publish(changed, into=folder, shared=False, path="other")
    page.load("/other/problems/scale/")
    assert page.code() == STARTER
    page.open("scale")
    assert page.code() == RIGHT
    assert "older version of these tests" in page.results()
    assert (list(page.stored()), page.history()) == ([KEY], ["passed"])


def test_full_storage_is_reported_and_saving_resumes(page):
    page.open("scale").write("# kept")
    page.js(FILL)
    assert page.grade(RIGHT) == "passed"
    assert cannot_save(page)
    assert page.texts("[data-saved]") == ["Not saved"]
    assert page.record("scale")["draft"] == "# kept"
    assert page.visit().visit("scale").code() == RIGHT
    page.js("localStorage.removeItem('filler0')")
    page.write(ADDS)
    assert not cannot_save(page)
    assert page.record("scale")["draft"] == ADDS
    assert len(page.record("scale")["passed"]) == 1
    page.js("localStorage.clear()")


def test_blocked_storage_is_reported_and_the_page_works(page):
    block = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); }})"""
    send = page.driver.execute_cdp_cmd
    script = send("Page.addScriptToEvaluateOnNewDocument", {"source": block})
    try:
        assert cannot_save(page.open("scale"))
        assert page.grade(RIGHT) == "passed"
        assert page.visit().solved() == ["scale"]
    finally:
        send("Page.removeScriptToEvaluateOnNewDocument", script)


@pytest.mark.parametrize("text", ['{"format": 1, "draft": 5}', '{"format": 2, "draft": "x"}'])
def test_an_unreadable_record_is_never_written_over(page, text):
    page.open().js("localStorage.setItem(...arguments)", KEY, text)
    assert cannot_save(page.visit("scale"))
    page.write(RIGHT)
    page.press("Reset")
    assert page.stored() == {KEY: text}
    assert bool(page.buttons("Set it aside")) == (json.loads(text)["format"] == 1)


def test_a_damaged_record_can_be_set_aside(warm):
    warm.js("localStorage.setItem(...arguments)", KEY, '{"draft": "half a rec')
    warm.visit("scale").write(RIGHT)
    warm.press("Set it aside")
    assert not cannot_save(warm)
    assert warm.record("scale")["draft"] == RIGHT
    assert list(warm.export_work()["unreadable"].values()) == ['{"draft": "half a rec']
