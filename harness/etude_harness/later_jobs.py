"""The jobs that a verdict does not need. They are imported late, so that it comes sooner."""

from typing import Any

from etude_harness.collecting import collect
from etude_harness.diagnosis import Diagnoser
from etude_harness.exploring import Explorer
from etude_harness.origin import find_origin
from etude_harness.protocol import Bundle, Distinctness, Explanation
from etude_harness.session import Session
from etude_harness.stage import Stage


class LaterJobs:
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage = stage
        self._session = session
        self._explorer = Explorer(stage)
        self._diagnoser: Diagnoser | None = None

    def do(self, bundle: Bundle, job: dict[str, Any]) -> object:
        match job["kind"]:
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
