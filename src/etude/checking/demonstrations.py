"""Proves what a problem shows the learner: its examples, its playground and its diagnoses."""

import re
from collections.abc import Collection, Iterator
from textwrap import indent

from etude.checking.outcome import error, warning
from etude.checking.trials import Trials
from etude.checking.verdicts import reworded
from etude.errors import Finding
from etude.runner import Pool


def _shown(output: str) -> str:
    return indent(re.sub(r"\n\(raised on line \d+\)", "", output) or "(nothing)", " " * 8)


def check_examples(trials: Trials, pool: Pool) -> Iterator[Finding]:
    problem = trials.problem
    if not problem.examples:
        return
    job = {"kind": "run", "source": problem.solution.code.text, "main": False}
    result = trials.job(pool, job, reads=trials.data["examples"])
    for example in result["examples"]:
        if not example["matches"]:
            message = (
                "this example does not print what it says; correct its output, or the solution\n"
                f"    it says:\n{_shown(example['expected'])}\n"
                f"    it prints:\n{_shown(example['actual'])}"
            )
            line = problem.examples[example["block"]].line + example["line"]
            yield error(problem, line, message)
    if fault := result["fault"]:
        prompts = [
            block.line + offset
            for block in problem.examples
            for offset, text in enumerate(block.text.split("\n"))
            if text.lstrip().startswith(">>>")
        ]
        line = [*prompts[len(result["examples"]) :], problem.examples[-1].line][0]
        message = f"the examples stop running here ({reworded(fault['message'])}); correct this"
        yield error(problem, line, message)


def check_playground(trials: Trials, pool: Pool) -> Iterator[Finding]:
    problem = trials.problem
    if not problem.playground:
        return
    code = problem.playground.code
    job = {"kind": "playground", "source": problem.solution.code.text, "values": {}}
    if fault := trials.job(pool, job, reads=code.text)["fault"]:
        named = re.search(r"Error on line (\d+)", fault["message"])
        message = (
            "the playground does not draw with the solution and its controls' defaults "
            f"({reworded(fault['message'])}); correct its code"
        )
        yield error(problem, code.file_line(int(named[1]) if named else None), message)


def check_diagnoses(trials: Trials, pool: Pool, broken: Collection[int]) -> Iterator[Finding]:
    """`broken` has the indices of the mistakes that have an error already."""
    problem = trials.problem
    if len(broken) == len(problem.mistakes):
        return
    sources = [program.code.text for program in (problem.solution, *problem.mistakes)]
    result = trials.job(pool, {"kind": "distinguish"}, reads=sources)
    if fault := result["fault"]:
        message = (
            f"no mistake can be diagnosed, as comparing them stops ({reworded(fault['message'])}); "
            "remove the one that hangs or crashes"
        )
        yield warning(problem, problem.mistakes[0].heading_line, message)
    for unclear in result["unclear"]:
        if unclear["mistake"] not in broken:
            reason = re.sub(
                r"mistake (\d+)",
                lambda other: f"the one on line {problem.mistakes[int(other[1]) - 1].heading_line}",
                unclear["reason"],
            )
            message = (
                f"no learner will be told of this mistake, since {reason}; "
                "add a test whose input sets it apart, or remove it"
            )
            yield warning(problem, problem.mistakes[unclear["mistake"]].heading_line, message)
