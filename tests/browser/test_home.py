"""The home page: progress, search, filters, and a learner's work as a file."""

import pytest
from selenium.webdriver.support.select import Select

ALL = ["clamp", "double", "softmax", "temperature-scaling"]
CLAMP = "def clamp(x, low, high):\n    return max(low, min(x, high))"


def shows(page, slugs):
    page.until(lambda: page.listed() == slugs)


def test_progress_and_where_to_continue(warm):
    def card():
        return warm.texts("[data-continue-label], [data-continue-title]")

    assert (warm.listed(), warm.solved(), card()) == (ALL, [], ["Start here", "Clamp"])
    assert warm.texts(".problem-list .difficulty")[:2] == ["Easy", "Hard"]
    assert warm.visit("clamp").grade(CLAMP) == "passed"
    assert warm.visit().solved() == ["clamp"]
    assert warm.texts("[data-track-progress]")[0] == "1 of 2 solved"
    assert card() == ["Continue with the next problem", "Double"]
    assert warm.visit("double").texts("[data-requires] a") == ["Clamp solved"]

    warm.visit("softmax").write("# half way")
    warm.visit()
    assert card() == ["Continue where you left off", "Softmax"]
    for status, slugs in [("solved", ALL[:1]), ("started", ["softmax"]), ("unsolved", ALL[1:])]:
        Select(warm.one("[name=status]")).select_by_value(status)
        shows(warm, slugs)
    warm.click("[data-continue]")
    warm.heading_is("Softmax")
    assert warm.code() == "# half way"


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("doub", ["double"]),
        ("arithmetic", ["double"]),
        ("CAFE espresso", ["double"]),
        ("expresso", ["double"]),
        ("clamp", ["clamp", "double"]),
        ("<b>zebra</b>", []),
    ],
)
def test_search_covers_titles_tags_and_statements(warm, query, slugs):
    warm.one("[name=q]").send_keys(query)
    shows(warm, slugs)
    warm.press("Show all")
    shows(warm, ALL)


def test_the_best_match_comes_first(warm):
    warm.one("[name=q]").send_keys("temperature sca")
    warm.until(lambda: warm.listed()[:1] == ["temperature-scaling"])


def test_filters_are_kept_in_the_address(page):
    page.open()
    asked = page.js("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert not [url for url in asked if "search" in url]
    page.one("[name=q]").send_keys("clamp")
    Select(page.one("[name=track]")).select_by_visible_text("Basics")
    Select(page.one("[name=difficulty]")).select_by_value("hard")
    shows(page, ["double"])
    assert page.driver.current_url == f"{page.root}?q=clamp&track=basics&difficulty=hard"
    page.reload()
    shows(page, ["double"])
    for link in ("[data-problem=double]", ".brand"):
        page.click(link)
        page.until(lambda: page.listed() != ["double"])
        page.driver.back()
        shows(page, ["double"])
    page.load("?track=gone&status=constructor")
    assert (page.listed(), page.one("[name=track]").get_property("selectedIndex")) == (ALL, 0)


def test_export_then_import(warm, tmp_path):
    def imported(path):
        warm.one("[data-transfer] input").send_keys(str(path))
        return warm.until(lambda: warm.one("[data-transfer-message]").text)

    behaviour = {"behavior": "allow", "downloadPath": str(tmp_path)}
    warm.driver.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    assert warm.visit("clamp").grade(CLAMP) == "passed"
    warm.visit().press("Export")
    (export,) = warm.until(lambda: list(tmp_path.glob("etude-work-*.json")))
    warm.js("localStorage.clear()")
    assert warm.visit().solved() == []
    assert imported(export) == "Imported work on 1 problem."
    assert warm.solved() == ["clamp"]
    assert imported(export).startswith("Nothing changed")

    (tmp_path / "notes.json").write_text("not an export")
    before = warm.stored()
    imported(tmp_path / "notes.json")
    assert warm.all("[data-transfer-message].failed")
    assert warm.stored() == before
    assert warm.visit("clamp").code() == CLAMP
