"""The harness's one entrance: a job as JSON in, its result as JSON out."""

import importlib
import json
from contextlib import suppress
from typing import Any

from etude_harness import faults
from etude_harness.assertions import compile_tests
from etude_harness.collecting import collect
from etude_harness.diagnosis import Diagnoser
from etude_harness.exploring import Explorer
from etude_harness.grading import Grading
from etude_harness.library import Unavailable
from etude_harness.origin import find_origin
from etude_harness.protocol import Bundle, Distinctness, Explanation, Host
from etude_harness.session import shared_session
from etude_harness.stage import Stage


class Harness:
    def __init__(self, host: Host, on_demand: str) -> None:
        self._stage = Stage(host, json.loads(on_demand))
        self._session = shared_session()
        self._explorer = Explorer(self._stage)
        self._diagnoser: Diagnoser | None = None
        self._stage.open()

    def handle(self, bundle: str, job: str) -> str:
        """Gives `{"result": ...}`, or `{"fault": ...}` for a job that could not be done."""
        try:
            return json.dumps({"result": self._do(json.loads(bundle), json.loads(job))})
        except Unavailable as error:
            return json.dumps({"fault": faults.fault(error, self._stage)})

    def _do(self, bundle: Bundle, job: dict[str, Any]) -> object:
        match job["kind"]:
            case "grade":
                limit, fail_fast = job.get("limit") or bundle["timeout"], job.get("failFast", False)
                grading = Grading(self._stage, self._session, bundle, limit, fail_fast)
                return grading.grade(job["source"], job.get("seed", 0))
            case "warm":
                self._stage.play(bundle, lambda: _warm(bundle["tests"]))
                return {"fault": None}
            case "explain":
                return self._explain(bundle, job["source"], job.get("test"))
            case "run":
                return self._explorer.run(bundle, job["source"], job.get("main", True))
            case "console":
                return self._explorer.console(bundle, job["source"], job["input"])
            case "playground":
                return self._explorer.playground(bundle, job["source"], job["values"])
            case "names":
                return {"names": self._explorer.names(bundle, job["module"]), "fault": None}
            case "collect":
                return collect(self._stage, self._session, bundle)
            case "distinguish":
                return Distinctness(unclear=self._diagnoser_for(bundle).unclear(), fault=None)
        raise ValueError(f"unknown job {job['kind']!r}")

    def _diagnoser_for(self, bundle: Bundle) -> Diagnoser:
        if self._diagnoser is None or self._diagnoser.bundle != bundle:
            self._diagnoser = Diagnoser(self._stage, self._session, bundle)
        return self._diagnoser

    def _explain(self, bundle: Bundle, source: str, test: str | None) -> Explanation:
        return Explanation(
            mistake=self._diagnoser_for(bundle).diagnose(source) if bundle["mistakes"] else None,
            origin=find_origin(self._stage, self._session, bundle, source, test) if test else None,
            fault=None,
        )


def _warm(tests: str) -> None:
    with suppress(SyntaxError):
        compile_tests(tests)
    if "rng(" in tests or "np.random" in tests:
        importlib.import_module("numpy.random")
