"""What an import does to the work that is there."""

import json
from pathlib import Path

import pytest

from browser.workbench.programs import ADDS, RIGHT

SAMPLE = Path(__file__).parents[2] / "samples" / "work-format-1.json"
(RECORD,) = json.loads(SAMPLE.read_text(encoding="utf-8"))["problems"].values()


def export_of(**problems):
    return json.dumps({"etude": "work", "format": 1, "problems": problems})


def test_the_format_1_sample_is_kept_though_its_problem_is_gone(warm):
    assert warm.import_work(SAMPLE.read_text(encoding="utf-8")) == "Imported work on 1 problem."
    assert warm.export_work()["problems"] == {"temperature-scaling": RECORD | {"revision": 1}}


@pytest.mark.parametrize(
    ("shift", "winner", "loser"), [(1, RIGHT, ADDS), (-1, ADDS, RIGHT)], ids=["newer", "older"]
)
def test_the_newer_draft_wins_and_a_second_import_changes_nothing(bench, shift, winner, loser):
    bench.write(ADDS)
    edited = bench.record("scale")["edited"] + shift
    # More than the history holds, and some dated by a clock that runs ahead.
    attempts = [
        {"id": str(n), "at": edited + (n - 5) * 10**7, "reason": "failed", "code": "#" * n * 100}
        for n in range(45)
    ]
    file = export_of(scale=RECORD | {"draft": RIGHT, "edited": edited, "attempts": attempts})
    bench.import_work(file)
    once = bench.stored()
    assert "Nothing changed" in bench.import_work(file)
    assert bench.stored() == once
    assert bench.visit("scale").code() == winner
    bench.history()
    bench.click('[data-attempt="merge"] button')
    assert bench.code() == loser


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def scale(", "not valid JSON"),
        ("null", "not an export"),
        ('{"etude": "work", "format": 2}', "newer version"),
        ('{"etude": "work", "format": 1, "problems": []}', "problems is missing or wrong"),
        (export_of(good=RECORD, bad=RECORD | {"draft": 5}), "problems.bad.draft"),
        (export_of(good=RECORD, later={"format": 2}), "newer version"),
    ],
    ids=["code", "null", "newer file", "list", "bad draft", "newer record"],
)
def test_a_bad_file_changes_nothing(warm, text, message):
    assert message in warm.import_work(text)
    assert warm.stored() == {}
