"""Runs the tests on a solution's mutants, and reports those that get through."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from textwrap import indent

from etude.checking.mutation import Mutant, Usage, mutants
from etude.checking.outcome import Score, error, warning
from etude.checking.trials import Trials
from etude.errors import Finding
from etude.problem import Problem
from etude.runner import Pool

PROBE = Path(__file__).parent / "mutation" / "probe.py"
PROBE_TEST = "test_etude_probe"
SLOWER = 10
LEAST_SECONDS = 0.5


@dataclass(frozen=True)
class Suspect:
    trials: Trials
    mutant: Mutant
    limit: float

    def survives(self, pool: Pool) -> bool:
        job = {"kind": "grade", "source": self.mutant.source, "failFast": True, "limit": self.limit}

        def run() -> bool:
            verdict = pool.run(self.trials.data, job)["verdict"]
            if verdict == "timeout":
                # A busy machine, or a process's first import, must not hide a survivor.
                verdict = pool.run(self.trials.data, job)["verdict"]
            return bool(verdict == "passed")

        return bool(self.trials.remembered(["mutant", self.mutant.source], run, lambda _: True))


def _is_known(usage: object) -> bool:
    return usage is not None


def _observe(trials: Trials, pool: Pool) -> Mapping[str, Usage] | None:
    """Run the tests under the probe, then one more that prints what it saw."""
    source = (
        f"{trials.problem.solution.code.text}\n"
        f"exec({PROBE.read_text(encoding='utf-8')!r}, _probe := {{}})\n"
        "_probe['watch'](globals())\n"
    )
    last = f"\ndef {PROBE_TEST}():\n    __import__('solution')._probe['report']()\n"
    entry = {"id": PROBE_TEST, "title": "", "cases": [PROBE_TEST]}
    data = trials.data | {
        "tests": trials.data["tests"] + last,
        "expected": [*trials.data["expected"], entry],
    }
    job = {"kind": "grade", "source": source, "limit": 4 * trials.problem.timeout}

    def run() -> object:
        printed = pool.run(data, job)["tests"][-1]["output"]
        try:
            return json.loads(printed)
        except ValueError:
            return None

    seen: Mapping[str, Usage] | None = trials.remembered(["probe", source], run, _is_known)
    return seen


def suspects(trials: Trials, pool: Pool, seconds: float) -> tuple[list[Suspect], list[Finding]]:
    """`seconds` is the time that the tests take on the solution."""
    problem, findings = trials.problem, []
    usage = _observe(trials, pool)
    if usage is None:
        message = (
            "the tests do not finish while their arguments are recorded, so no parameter is "
            "clipped or floored and no result rounded; make them recurse less deeply"
        )
        findings.append(warning(problem, problem.tests.heading_line, message))
    try:
        made = mutants(problem.solution.code.text, usage or {})
    except SyntaxError as fault:
        message = (
            f"Python {sys.version_info.major}.{sys.version_info.minor}, which makes the mutants, "
            f"cannot read this ({fault.msg}); use older syntax, or run Etude on a newer Python"
        )
        return [], [error(problem, problem.solution.code.file_line(fault.lineno), message)]
    except RecursionError:
        message = "an expression is nested too deeply to mutate; split it into several statements"
        return [], [error(problem, problem.solution.heading_line, message)]
    limit = min(problem.timeout, max(LEAST_SECONDS, SLOWER * seconds))
    return [Suspect(trials, mutant, limit) for mutant in made], findings


def _survivor(problem: Problem, mutant: Mutant) -> Finding:
    lines = unified_diff(problem.solution.code.text.split("\n"), mutant.source.split("\n"), n=0)
    diff = "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))
    message = (
        f"a mutant survives ({mutant.kind}); add a test that fails it\n{indent(diff, '    ')}\n"
        "    If no allowed input tells it from the solution, say so in the front matter:\n"
        "    equivalent:\n"
        f"      - change: {json.dumps(mutant.change, ensure_ascii=False)}\n"
        "        reason: Why the two always agree."
    )
    return error(problem, problem.solution.code.file_line(mutant.line), message)


def judge(problem: Problem, total: int, survivors: Sequence[Mutant]) -> tuple[Score, list[Finding]]:
    unmarked = [m for m in survivors if not any(m.is_named(e.change) for e in problem.equivalent)]
    findings = [_survivor(problem, mutant) for mutant in unmarked]
    for mark in problem.equivalent:
        if not any(mutant.is_named(mark.change) for mutant in survivors):
            message = f"no surviving mutant is `{mark.change}`; remove this mark from `equivalent`"
            findings.append(warning(problem, mark.line, message))
    marked = len(survivors) - len(unmarked)
    return Score(total - len(survivors), total - marked, marked), findings
