"""The harness's one entrance: a job as JSON in, its result as JSON out."""

import importlib
import json
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from etude_harness import faults
from etude_harness.assertions import compile_tests
from etude_harness.grading import Grading
from etude_harness.library import Unavailable
from etude_harness.protocol import Bundle, Host
from etude_harness.session import shared_session
from etude_harness.stage import Stage

if TYPE_CHECKING:
    from etude_harness.later_jobs import LaterJobs


class Harness:
    def __init__(self, host: Host, on_demand: str) -> None:
        self._stage = Stage(host, json.loads(on_demand))
        self._session = shared_session()
        self._stage.open()

    def handle(self, bundle: str, job: str) -> str:
        """Gives `{"result": ...}`, or `{"fault": ...}` for a job that could not be done."""
        try:
            return json.dumps({"result": self._do(json.loads(bundle), json.loads(job))})
        except Unavailable as error:
            return json.dumps({"fault": faults.fault(error, self._stage)})

    @cached_property
    def _later(self) -> "LaterJobs":
        from etude_harness.later_jobs import LaterJobs

        return LaterJobs(self._stage, self._session)

    def _do(self, bundle: Bundle, job: dict[str, Any]) -> object:
        if job["kind"] == "grade":
            limit = job.get("limit") or bundle["timeout"]
            grading = Grading(self._stage, self._session, bundle, limit, job.get("failFast", False))
            return grading.grade(job["source"], job.get("seed", 0))
        if job["kind"] == "warm":
            self._stage.play(bundle, lambda: _warm(bundle["tests"]))
            return {"fault": None}
        return self._later.do(bundle, job)


def _warm(tests: str) -> None:
    with suppress(SyntaxError):
        compile_tests(tests)
    if "rng(" in tests or "np.random" in tests:
        importlib.import_module("numpy.random")
