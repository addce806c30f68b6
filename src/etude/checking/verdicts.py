"""Proves that the tests pass each right program, and fail the starter and each mistake."""

import re
from collections.abc import Iterator

from etude.checking.outcome import error, warning
from etude.checking.trials import Result, Trials
from etude.errors import Finding
from etude.problem import Problem, Program
from etude.runner import Pool

OTHER_SEEDS = (1, 2)
# A learner's device may well be twice as slow as the author's.
NEAR_LIMIT = 0.5


def reworded(message: str) -> str:
    """A sentence for the learner, as a clause for the author. Its line numbers would mislead."""
    message = re.sub(r" on line \d+|\nLine \d+ is at the top level.*", "", message)
    message = re.sub(r"\b[Yy]our (code|function|result)\b", r"the \1", message)
    return " ".join(message.split()).rstrip(".")


def _unpassed(report: Result) -> list[Result]:
    return [test for test in report["tests"] if test["status"] in ("failed", "timeout")]


def _test_line(problem: Problem, test: Result) -> int:
    line = (test["failure"] or {}).get("testLine")
    if line is None:
        name = re.escape(test["id"].rpartition("::")[2])
        found = re.search(rf"\bdef {name}\b", problem.tests.code.text)
        line = problem.tests.code.text.count("\n", 0, found.start()) + 1 if found else 1
    return problem.tests.code.file_line(line)


def _how(test: Result) -> str:
    failure = test["failure"] or {}
    words = reworded(test["message"])
    if failure.get("call"):
        words += f"; in {reworded(failure['call'])}"
    if (values := failure.get("comparison")) and values["actual"] not in words:
        words += f"; expected {reworded(values['expected'])}, got {reworded(values['actual'])}"
    case = f" [{failure['case']}]" if failure.get("case") else ""
    return f"{test['id']}{case} ({words})"


def _broken(problem: Problem, program: Program, name: str, report: Result) -> Finding:
    fault = report["fault"]
    stage = "stops the run" if _unpassed(report) else "does not load"
    message = f"{name} {stage} ({reworded(fault['message'])}); correct its code"
    line = program.code.file_line(fault["line"]) if fault["line"] else program.heading_line
    return error(problem, line, message)


def _solution_failures(problem: Problem, report: Result) -> Iterator[Finding]:
    if not _unpassed(report):
        yield _broken(problem, problem.solution, "the solution", report)
    for test in _unpassed(report):
        frames = (test["failure"] or {}).get("traceback")
        raised = frames and problem.solution.code.file_line(frames[-1]["line"])
        fix = "speed it up or raise `timeout`" if test["status"] == "timeout" else "correct it"
        message = f"the solution fails {_how(test)}; {fix}, or change the test"
        yield error(problem, raised or _test_line(problem, test), message)


def _slow_tests(trials: Trials, pool: Pool, report: Result) -> Iterator[Finding]:
    problem = trials.problem
    near = NEAR_LIMIT * problem.timeout
    cases = {test["id"]: len(test["cases"]) for test in trials.data["expected"]}
    slow = [test for test in report["tests"] if test["seconds"] > near]
    if any(cases[test["id"]] > 1 for test in slow):
        # The limit is for each case, and a report has only their sum.
        job = {"kind": "grade", "source": problem.solution.code.text, "limit": near}
        hurried = trials.remembered(job, lambda: pool.run(trials.data, job), lambda _: True)
        late = {test["id"] for test in _unpassed(hurried)}
        slow = [t for t in slow if t["seconds"] > near * cases[t["id"]] or t["id"] in late]
    for test in slow:
        message = (
            f"{test['id']} takes {test['seconds']:.1f} s, near its time limit of "
            f"{problem.timeout:g} s, and learners' devices are slower; shrink it or raise `timeout`"
        )
        yield warning(problem, _test_line(problem, test), message)


def grade_solution(trials: Trials, pool: Pool) -> tuple[Result, list[Finding]]:
    job = {"kind": "grade", "source": trials.problem.solution.code.text}

    def run() -> Result:
        report = pool.run(trials.data, job)
        # The time is remembered, so a busy moment or a first import must not set it.
        slow = any(t["seconds"] > NEAR_LIMIT * trials.problem.timeout for t in report["tests"])
        return pool.run(trials.data, job) if slow and report["verdict"] == "passed" else report

    report = trials.remembered(job, run, lambda report: report["verdict"] == "passed")
    if report["verdict"] == "passed":
        return report, list(_slow_tests(trials, pool, report))
    return report, list(_solution_failures(trials.problem, report))


def check_alternative(trials: Trials, pool: Pool, program: Program) -> Iterator[Finding]:
    problem = trials.problem
    report = trials.grade(pool, program.code.text, "passed")
    if failed := _unpassed(report):
        more = f" and {len(failed) - 1} more" if failed[1:] else ""
        message = (
            f"this `Also correct` fails {_how(failed[0])} on line {_test_line(problem, failed[0])}"
            f"{more}; make the tests accept every right method, or correct it"
        )
        yield error(problem, program.heading_line, message)
    elif report["verdict"] != "passed":
        yield _broken(problem, program, "this `Also correct`", report)


def check_other_seeds(trials: Trials, pool: Pool, program: Program) -> Iterator[Finding]:
    """`pool` has another hash seed than the page."""
    problem = trials.problem
    name = "the solution" if program is problem.solution else "this `Also correct`"
    for seed in OTHER_SEEDS:
        report = trials.grade(pool, program.code.text, "passed", seed=seed, failFast=True)
        if report["verdict"] != "passed":
            failed = _unpassed(report)
            how = _how(failed[0]) if failed else f"to load ({reworded(report['fault']['message'])})"
            in_tests = failed and program is problem.solution
            message = (
                f"under other hash and random seeds {name} fails {how}; give every generator "
                "its own seed, and do not rely on the order of a set"
            )
            line = _test_line(problem, failed[0]) if in_tests else program.heading_line
            yield error(problem, line, message)
            return


def _missing_constant(problem: Problem, report: Result) -> str | None:
    """Some suites leave it to the learner to declare the constants that their tests import."""
    fault = report["fault"]
    named = fault and fault["kind"] == "missing" and re.search(r"`(\w+)`", fault["message"])
    if not named or re.search(rf"\b(def|class)\s+{named[1]}\b", problem.solution.code.text):
        return None
    return str(named[1])


def check_starter(trials: Trials, pool: Pool) -> Iterator[Finding]:
    problem, starter = trials.problem, trials.problem.starter

    def fails(report: Result) -> bool:
        return report["verdict"] == "failed" or bool(_missing_constant(problem, report))

    job = {"kind": "grade", "source": starter.code.text}
    report = trials.remembered(job, lambda: pool.run(trials.data, job), fails)
    if report["verdict"] == "passed":
        message = "the starter passes every test; leave the learner something to do, or add a test"
        yield error(problem, starter.heading_line, message)
    elif name := _missing_constant(problem, report):
        message = f"no test runs until the learner defines `{name}`; declare it in the starter"
        yield warning(problem, starter.heading_line, message)
    elif report["verdict"] != "failed":
        yield _broken(problem, starter, "the starter", report)


def check_mistake(trials: Trials, pool: Pool, mistake: Program) -> Iterator[Finding]:
    def fails(report: Result) -> bool:
        return report["verdict"] in ("failed", "timeout") and bool(_unpassed(report))

    job = {"kind": "grade", "source": mistake.code.text, "failFast": True}
    report = trials.remembered(job, lambda: pool.run(trials.data, job), fails)
    if report["verdict"] == "passed":
        message = "this mistake passes every test; add a test that it fails"
        yield error(trials.problem, mistake.heading_line, message)
    elif not fails(report):
        yield _broken(trials.problem, mistake, "this mistake", report)
