"""A failed test as the page shows it."""

from _pytest.outcomes import Failed, XFailed

from etude_harness import assertions, calls, faults
from etude_harness.display import shorten
from etude_harness.protocol import Failure
from etude_harness.stage import TESTS_FILE, Stage


def describe(error: BaseException, case: str | None, stage: Stage) -> tuple[str, Failure]:
    call = calls.latest()
    failure = Failure(
        case=case,
        call=call.shown() if call else None,
        replay=call.source() if call else None,
        comparison=None,
        traceback=faults.frames(error),
        testLine=faults.last_line_in(error, TESTS_FILE),
    )
    if isinstance(error, Failed) and not isinstance(error, XFailed):
        return _pytest_failure(str(error)), failure
    if not isinstance(error, AssertionError) or failure["traceback"]:
        return faults.sentence(error, stage), failure
    words = shorten(str(error).strip(), 1000)
    own_words = "" if words.startswith("assert ") else words.partition("\nassert ")[0]
    try:
        difference = assertions.difference(error, failure["testLine"])
    except Exception:  # The learner's objects may refuse to be compared.
        difference = None
    if difference:
        failure["comparison"] = difference.as_data()
        authors = shorten(assertions.authors_words(error), 1000)
        return f"{authors}\n{difference.message}".strip(), failure
    if own_words:
        return own_words, failure
    line = faults.source_line(TESTS_FILE, failure["testLine"] or 0)
    values = words.partition("\n")[0].removeprefix("assert ")
    found = "" if values in ("", "False") or values in line else f"\nIt came to: {values}"
    return f"This check did not hold: {line}{found}", failure


def _pytest_failure(words: str) -> str:
    if words.startswith("DID NOT RAISE"):
        wanted = words.removeprefix("DID NOT RAISE ").removeprefix("<class '").removesuffix("'>")
        return f"Your code should raise {wanted} here, and it raised nothing."
    return shorten(words, 1000)
