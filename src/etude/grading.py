"""Grades one handed-in file, and words the result for a terminal or a script."""

import json
import re
import textwrap
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from etude.bundle import Bundle
from etude.problem import Problem
from etude.runner import Pool

WORK_FORMAT = 1
LARGEST_FILE = 20 * 2**20
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Unreadable(Exception):
    """A handed-in file that holds no code to grade."""


@dataclass(frozen=True)
class Graded:
    file: str
    report: dict[str, Any]
    diagnosis: str | None = None
    origin: str | None = None


def _draft_in(export: str, problem: Problem) -> str:
    try:
        work = json.loads(export)
        if work["etude"] != "work":
            raise ValueError
        records = [
            work["problems"][slug]
            for slug in (problem.slug, *problem.aliases)
            if slug in work["problems"]
        ]
        if any(part["format"] > WORK_FORMAT for part in (work, *records)):
            raise Unreadable("This export is from a newer Etude. Upgrade to grade it.")
        drafts = [record["draft"] for record in records if isinstance(record["draft"], str)]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable("This is not an export of Etude work, or it is damaged.") from None
    if not drafts:
        raise Unreadable(f"This export has no draft for {problem.slug}.")
    return str(drafts[0])


def _source(path: Path, problem: Problem) -> str:
    if path.stat().st_size > LARGEST_FILE:
        raise Unreadable(f"This file is larger than the limit of {LARGEST_FILE >> 20} MB.")
    try:
        text = decode_source(path.read_bytes())
    except (SyntaxError, UnicodeDecodeError):
        raise Unreadable("This file is not UTF-8 text. Save it as UTF-8.") from None
    is_export = path.suffix.lower() == ".json" or re.match(r'\s*\{\s*"etude"', text)
    return _draft_in(text, problem) if is_export else text


def grade_file(file: str, problem: Problem, bundle: Bundle, pool: Pool) -> Graded:
    try:
        source = _source(Path(file), problem)
    except Unreadable as error:
        unrun = {"status": "not-run", "message": "", "output": "", "failure": None}
        tests = [test | unrun for test in bundle.data["expected"]]
        fault = {"message": str(error), "traceback": []}
        return Graded(file, {"verdict": "error", "tests": tests, "fault": fault})
    report = pool.run(bundle.data, {"kind": "grade", "source": source})
    if report["verdict"] != "failed":
        return Graded(file, report)
    not_finite = (
        test["id"]
        for test in report["tests"]
        if ((test["failure"] or {}).get("comparison") or {}).get("kind") in ("nan", "infinity")
    )
    job = {"kind": "explain", "source": source, "test": next(not_finite, None)}
    explanation = pool.run(bundle.data, job)
    index, origin = explanation["mistake"], explanation["origin"]
    diagnosis = None if index is None else bundle.data["mistakes"][index]["sentence"]
    return Graded(file, report, diagnosis, origin and origin["message"])


def as_json(graded: Graded) -> dict[str, Any]:
    fault = graded.report["fault"]
    cause = fault["message"] if fault else ""
    return {
        "file": graded.file,
        "verdict": graded.report["verdict"],
        "tests": [
            {
                "title": test["title"],
                "status": test["status"],
                "message": cause if test["status"] == "not-run" else test["message"],
            }
            for test in graded.report["tests"]
        ],
        "diagnosis": graded.diagnosis,
        "message": cause or graded.origin,
    }


def _frames(holder: dict[str, Any]) -> list[str]:
    return [f"line {f['line']}, in {f['name']}: {f['code']}" for f in holder["traceback"]]


def _details(test: dict[str, Any]) -> list[str]:
    lines = [test["message"]]
    if failure := test["failure"]:
        fields = {"case": failure["case"], "call": failure["call"]}
        fields |= {key: (failure["comparison"] or {}).get(key) for key in ("expected", "actual")}
        lines += [f"{name + ':':<10}{value}" for name, value in fields.items() if value]
        lines += _frames(failure)
    if test["output"] and test["status"] != "passed":
        lines += ["printed:", textwrap.indent(test["output"].rstrip(), "| ")]
    return [textwrap.indent(line, " " * 11) for line in lines if line]


def as_text(graded: Graded) -> str:
    report = graded.report
    passes = sum(test["status"] == "passed" for test in report["tests"])
    lines = [f"{graded.file}: {report['verdict']} ({passes} of {len(report['tests'])} tests pass)"]
    fault = report["fault"]
    if fault and all(test["message"] != fault["message"] for test in report["tests"]):
        lines += [textwrap.indent(line, "  ") for line in (fault["message"], *_frames(fault))]
    for test in report["tests"]:
        lines += [f"  {test['status']:<9}{test['title']}", *_details(test)]
    lines += [textwrap.indent(note, "  ") for note in (graded.origin, graded.diagnosis) if note]
    # A handed-in file must not be able to rewrite the teacher's terminal.
    return CONTROL_CHARACTERS.sub("\ufffd", "\n".join(lines))
