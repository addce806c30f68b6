"""One problem's jobs in Pyodide, with the results of earlier runs remembered by content."""

import json
from collections.abc import Callable
from typing import Any

from etude.bundle import Bundle
from etude.problem import Problem
from etude.runner import Pool
from etude.runtime import runtime
from etude.toolchain import cache_dir, digest, write_whole

Result = dict[str, Any]
"""A job's result, as site/src/runtime/protocol.ts has it."""

# What every job's result depends on. Prose is in none of it, so editing prose runs nothing again.
SETTING = ("tests", "expected", "timeout", "given", "uses", "usesGiven", "files", "packages")


class Trials:
    """Results are kept rather than findings, so that a finding's line is always today's."""

    def __init__(self, problem: Problem, bundle: Bundle) -> None:
        self.problem = problem
        self.data = bundle.data
        key = digest(runtime().key, *(json.dumps(bundle.data[name]) for name in SETTING))
        self._path = cache_dir() / "checked" / f"{digest(problem.slug, key)}.json"
        self._known = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        self._grew = False

    def remembered(self, key: object, run: Callable[[], Any], keep: Callable[[Any], bool]) -> Any:
        """What `run` gave for this key. Only what `keep` accepts is remembered."""
        name = digest(json.dumps(key))
        if name in self._known:
            return self._known[name]
        result = run()
        if keep(result):
            self._known[name] = result
            self._grew = True
        return result

    def grade(self, pool: Pool, source: str, hoped: str, **options: object) -> Result:
        job = {"kind": "grade", "source": source, **options}

        def as_hoped(report: Result) -> bool:
            return bool(report["verdict"] == hoped)

        return dict(self.remembered(job, lambda: pool.run(self.data, job), as_hoped))

    def job(self, pool: Pool, job: dict[str, Any], reads: object) -> Result:
        """`reads` is whatever else in the bundle this kind of job looks at."""

        def clean(result: Result) -> bool:
            return not result["fault"] and all(e["matches"] for e in result.get("examples", ()))

        return dict(self.remembered([job, reads], lambda: pool.run(self.data, job), clean))

    def save(self) -> None:
        if self._grew:
            write_whole(self._path, json.dumps(self._known).encode())
            self._grew = False
