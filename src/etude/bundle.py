"""A problem as the harness takes it, with the tests that a run is expected to pass."""

import json
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from etude.errors import Finding, SetupError
from etude.problem import Catalogue, Problem
from etude.runner import Pool
from etude.runtime import runtime
from etude.runtime.assets import read_zip, store_pack
from etude.toolchain import cache_dir, digest, write_whole
from etude.wheels import extra_wheels

# A name with extras and versions. pip would also take a path or an address, and build from it.
REQUIREMENT = re.compile(r"[A-Za-z0-9][\w.-]*(\[[\w,. -]+\])?( *[<>=!~]=?=? *[\w.*+!]+ *,?)*")
ARCHIVES = (".whl", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz")


@dataclass(frozen=True)
class Bundle:
    data: dict[str, Any]
    """`Bundle` of site/src/runtime/protocol.ts."""
    assets: tuple[Path, ...]
    withheld: bool
    tests_hash: str
    """Of what a pass was earned against. Stored with learners' work, so it must stay stable."""

    @property
    def key(self) -> str:
        return digest(json.dumps(self.data), runtime().key)

    def published(self) -> dict[str, Any]:
        return self.data | {"reference": None, "mistakes": []} if self.withheld else self.data


def _used(problem: Problem, catalogue: Catalogue) -> list[Problem]:
    """The problems that it uses, and that those use, each after its own."""
    graph: dict[str, tuple[str, ...]] = {}
    waiting = [problem]
    while waiting:
        user = waiting.pop()
        if user.slug not in graph:
            graph[user.slug] = user.uses
            waiting += [catalogue.problems[slug] for slug in user.uses]
    order = TopologicalSorter(graph).static_order()
    return [catalogue.problems[slug] for slug in order if slug != problem.slug]


def _packages(requirements: list[str]) -> list[Path]:
    for requirement in requirements:
        if not REQUIREMENT.fullmatch(requirement) or requirement.endswith(ARCHIVES):
            raise SetupError(f"{requirement!r} is not a name with an optional version")
    wheels = extra_wheels(requirements) if requirements else []
    return [store_pack("package", read_zip(wheel)) for wheel in wheels]


def _assemble(problem: Problem, used: list[Problem], packages: list[Path]) -> Bundle:
    contents = {path.name: path.read_bytes() for owner in (*used, problem) for path in owner.files}
    files = {name: store_pack("file", {"content": content}) for name, content in contents.items()}
    tests_hash = digest(problem.tests.code.text, *(digest(*f) for f in sorted(contents.items())))
    modules = {other.slug.replace("-", "_"): other for other in used}
    data = {
        "slug": problem.slug,
        "tests": problem.tests.code.text,
        "expected": [],
        "timeout": problem.timeout,
        "given": problem.given.code.text if problem.given else "",
        "uses": {name: other.solution.code.text for name, other in modules.items()},
        "usesGiven": {name: p.given.code.text for name, p in modules.items() if p.given},
        "files": {name: path.name for name, path in files.items()},
        "packages": [path.name for path in packages],
        "examples": [example.text for example in problem.examples],
        "playground": problem.playground.code.text if problem.playground else None,
        "reference": problem.solution.code.text,
        "mistakes": [
            {"sentence": mistake.prose.text.strip(), "source": mistake.code.text}
            for mistake in problem.mistakes
        ],
    }
    withheld = problem.solution_mode == "withheld"
    return Bundle(data, (*files.values(), *packages), withheld, tests_hash)


def _collect(bundle: Bundle, pool: Pool) -> dict[str, Any]:
    inputs = ("tests", "reference", "given", "uses", "usesGiven", "files", "packages")
    key = digest(runtime().key, *(json.dumps(bundle.data[name]) for name in inputs))
    path = cache_dir() / "collected" / f"{key}.json"
    if path.exists():
        return dict(json.loads(path.read_bytes()))
    collection = pool.run(bundle.data, {"kind": "collect"})
    if not collection["fault"]:
        write_whole(path, json.dumps(collection).encode())
    return collection


def _make(
    problem: Problem, catalogue: Catalogue, pool: Pool
) -> tuple[Bundle | None, list[Finding]]:
    def finding(line: int, message: str, warning: bool = False) -> Finding:
        return Finding(problem.path, line, message, problem.slug, warning)

    try:
        used = _used(problem, catalogue)
    except (KeyError, CycleError):
        message = "a problem that this one uses cannot be loaded; fix its errors first"
        return None, [finding(problem.key_lines.get("uses", 1), message)]
    try:
        packages = _packages(sorted({name for p in (*used, problem) for name in p.packages}))
    except SetupError as error:
        message = (
            f"`packages` has no usable wheel ({error}); name only packages that, with all they "
            "depend on, are pure Python or have a WebAssembly wheel"
        )
        return None, [finding(problem.key_lines.get("packages", 1), message)]
    bundle = _assemble(problem, used, packages)
    collection = _collect(bundle, pool)
    if fault := collection["fault"]:
        where = collection["where"]
        program = {"tests": problem.tests, "given": problem.given}.get(where) or problem.solution
        reason = re.sub(r" on line \d+", "", fault["message"]).replace("\n", " ")
        reason = reason.replace("your code", "the solution").replace("Your code", "It")
        message = f"the code under `## {where.title()}` does not load; fix this: {reason}"
        return None, [finding(program.code.file_line(fault["line"]), message)]
    findings = [
        finding(
            problem.tests.code.file_line(test["line"]),
            f"{test['id']} is marked skip or xfail, so it is left out; remove the mark or the test",
            warning=True,
        )
        for test in collection["leftOut"]
    ]
    if not collection["expected"]:
        message = "there is no test to run; add a function whose name starts with `test_`"
        return None, [*findings, finding(problem.tests.code.line, message)]
    return replace(bundle, data=bundle.data | {"expected": collection["expected"]}), findings


def make_bundles(
    problems: Iterable[Problem], catalogue: Catalogue, pool: Pool
) -> tuple[dict[str, Bundle], list[Finding]]:
    """A problem with an error among the findings has no bundle."""
    listed = list(problems)
    runtime()
    with ThreadPoolExecutor(pool.size) as threads:
        making = threads.map(lambda problem: _make(problem, catalogue, pool), listed)
        made = list(
            tqdm(making, "Collecting tests", len(listed), leave=False, disable=None, delay=1)
        )
    bundles = {p.slug: bundle for p, (bundle, _) in zip(listed, made, strict=True) if bundle}
    return bundles, [finding for _, findings in made for finding in findings]
