"""What the harness is asked and answers. site/src/runtime/protocol.ts explains each field."""

from typing import Literal, Protocol, TypedDict

Verdict = Literal["passed", "failed", "error", "timeout", "stopped"]
Status = Literal["pending", "running", "passed", "failed", "timeout", "not-run"]
FaultKind = Literal["syntax", "exception", "missing", "timeout", "crash", "stopped"]
DifferenceKind = Literal["value", "shape", "nan", "infinity", "none", "type", "changed"]
FigureKind = Literal["bar", "line", "scatter", "heatmap", "table", "text"]
Num = float | str
Value = float | str | bool


class Host(Protocol):
    """What the harness needs of the JavaScript side."""

    def emit(self, event: str) -> None:
        """Send a finished or starting test, as JSON."""

    def start_clock(self, seconds: float) -> None:
        """Raise KeyboardInterrupt once this time has passed."""

    def stop_clock(self) -> bool:
        """Whether the time had run out."""

    def elapsed(self) -> float:
        """The seconds that the clock last ran for, less its pauses."""

    def pause_clock(self) -> None: ...

    def resume_clock(self) -> None: ...

    def watch_dicts(self, addresses: str) -> None:
        """Note every later write to these dicts. Addresses are decimal, with spaces between."""

    def written_dicts(self) -> str:
        """The addresses of the watched dicts that were written to since the last call."""

    def unpack(self, asset: str, folder: str) -> str:
        """Fetch a pack of files and write them under `folder`. Gives the error, or nothing."""


class ExpectedTest(TypedDict):
    id: str
    title: str
    cases: list[str]


class Mistake(TypedDict):
    sentence: str
    source: str


class Bundle(TypedDict):
    slug: str
    tests: str
    expected: list[ExpectedTest]
    timeout: float
    given: str
    uses: dict[str, str]
    usesGiven: dict[str, str]
    files: dict[str, str]
    packages: list[str]
    examples: list[str]
    playground: str | None
    reference: str | None
    mistakes: list[Mistake]


class Frame(TypedDict):
    line: int
    name: str
    code: str


class Fault(TypedDict):
    kind: FaultKind
    message: str
    line: int | None
    column: int | None
    traceback: list[Frame]


class Grid(TypedDict):
    shape: list[int]
    origin: list[int]
    expected: list[list[Num]]
    actual: list[list[Num]]
    differs: list[list[bool]]
    worst: list[int]
    count: int


class Comparison(TypedDict):
    kind: DifferenceKind
    expected: str
    actual: str
    grid: Grid | None


class Failure(TypedDict):
    case: str | None
    call: str | None
    replay: str | None
    comparison: Comparison | None
    traceback: list[Frame]
    testLine: int | None


class TestResult(TypedDict):
    id: str
    title: str
    status: Status
    message: str
    output: str
    seconds: float
    failure: Failure | None


class Report(TypedDict):
    verdict: Verdict
    tests: list[TestResult]
    fault: Fault | None
    output: str
    seconds: float


class Origin(TypedDict):
    line: int
    message: str


class Explanation(TypedDict):
    mistake: int | None
    origin: Origin | None
    fault: Fault | None


class ExampleResult(TypedDict):
    block: int
    line: int
    source: str
    expected: str
    actual: str
    matches: bool


class RunResult(TypedDict):
    output: str
    examples: list[ExampleResult]
    fault: Fault | None


class ConsoleResult(TypedDict):
    output: str
    incomplete: bool
    fault: Fault | None


class Control(TypedDict):
    kind: Literal["slider", "choice", "toggle"]
    name: str
    label: str
    value: Value
    low: float
    high: float
    step: float | None
    log: bool
    options: list[float | str]


class Series(TypedDict):
    name: str
    x: list[Num]
    y: list[Num]


class Figure(TypedDict):
    kind: FigureKind
    title: str
    xLabel: str
    yLabel: str
    series: list[Series]
    labels: list[str]
    rowLabels: list[str]
    cells: list[list[Num]]
    yRange: list[float] | None
    logX: bool
    logY: bool


class PlaygroundResult(TypedDict):
    controls: list[Control]
    figures: list[Figure]
    output: str
    fault: Fault | None
    seconds: float


class LeftOut(TypedDict):
    id: str
    line: int


class Collection(TypedDict):
    expected: list[ExpectedTest]
    leftOut: list[LeftOut]
    where: Literal["solution", "tests", "given"] | None
    fault: Fault | None


class Unclear(TypedDict):
    mistake: int
    reason: str


class Distinctness(TypedDict):
    unclear: list[Unclear]
    fault: Fault | None
