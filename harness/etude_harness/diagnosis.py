"""Names the one known mistake, if any, that a solution behaves like on all the tests' calls."""

from functools import cached_property

from etude_harness.grading import Grading
from etude_harness.protocol import Bundle, Unclear
from etude_harness.recording import Outcome, Recorder, Step, replay
from etude_harness.session import Session
from etude_harness.stage import Stage

Behaviour = list[Outcome] | None
"""None for code that did not get through the calls."""


def _agree(first: Behaviour, second: Behaviour) -> bool:
    if first is None or second is None:
        return False
    return all(a.agrees(b) for a, b in zip(first, second, strict=True))


class Diagnoser:
    """For one problem. What it learns of the reference and the mistakes, it keeps."""

    def __init__(self, stage: Stage, session: Session, bundle: Bundle) -> None:
        self.bundle = bundle
        self._stage = stage
        self._steps = stage.play(bundle, lambda: self._record(session))
        # The next run waits for this, so slow code is not waited for long.
        self._limit = max(2.0, 10 * stage.seconds)

    def _record(self, session: Session) -> list[Step]:
        limit = self.bundle["timeout"]
        module = self._stage.load(self.bundle, self.bundle["reference"] or "", limit, keep=True)
        recorder = Recorder(module)
        grading = Grading(self._stage, session, self.bundle, 4 * limit, stream=False)
        grading.test()
        recorder.listening = False
        return recorder.steps if recorder.complete and not grading.report["fault"] else []

    def _behaviour(self, source: str, seed: int = 0) -> Behaviour:
        def action() -> Behaviour:
            try:
                module = self._stage.load(self.bundle, source, self._limit)
                return self._stage.timed(lambda: replay(self._steps, module), self._limit)
            except BaseException:
                return None

        return self._stage.play(self.bundle, action, seed)

    @cached_property
    def _mistakes(self) -> list[Behaviour]:
        return [self._behaviour(mistake["source"]) for mistake in self.bundle["mistakes"]]

    @cached_property
    def _reference(self) -> Behaviour:
        return self._behaviour(self.bundle["reference"] or "")

    def _doubt(self, index: int) -> str | None:
        """Why agreeing with this mistake would prove nothing."""
        behaviour = self._mistakes[index]
        if not self._steps:
            return "the tests' calls of the solution are too many, or cannot be copied"
        if behaviour is None:
            return "it does not finish the tests' calls"
        if not _agree(behaviour, self._behaviour(self.bundle["mistakes"][index]["source"], seed=1)):
            return "its results change from run to run"
        if _agree(behaviour, self._reference):
            return "on the tests' calls it is within the usual tolerance of the solution"
        for other, theirs in enumerate(self._mistakes):
            if other != index and _agree(behaviour, theirs):
                return f"on the tests' calls it behaves like mistake {other + 1}"
        return None

    def diagnose(self, source: str) -> int | None:
        behaviour = self._behaviour(source)
        alike = [i for i, theirs in enumerate(self._mistakes) if _agree(behaviour, theirs)]
        return alike[0] if len(alike) == 1 and self._doubt(alike[0]) is None else None

    def unclear(self) -> list[Unclear]:
        doubts = map(self._doubt, range(len(self._mistakes)))
        return [Unclear(mistake=i, reason=reason) for i, reason in enumerate(doubts) if reason]
