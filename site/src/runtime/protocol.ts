/**
 * What the page, `check` and `grade` ask of the harness, and what comes back.
 * harness/etude_harness/protocol.py is the same in Python; a test holds the two together.
 * Every string in a result may come from the learner's code: show it as text.
 */

export interface ExpectedTest {
  id: string;
  title: string;
  /** pytest's ids for this function: several when it is parametrised. */
  cases: string[];
}

export interface Mistake {
  /** Markdown. */
  sentence: string;
  source: string;
}

/** Everything the harness needs to know of one problem. */
export interface Bundle {
  slug: string;
  tests: string;
  expected: ExpectedTest[];
  timeout: number;
  given: string;
  /** Reference solutions importable as `given.<name>`. */
  uses: Record<string, string>;
  /** The `## Given` code of each of those, which they may import. */
  usesGiven: Record<string, string>;
  /** Base name to asset name. */
  files: Record<string, string>;
  /** Asset names. */
  packages: string[];
  /** The statement's `pycon` blocks. */
  examples: string[];
  playground: string | null;
  /** Null, with no mistakes, when the solution is withheld. */
  reference: string | null;
  mistakes: Mistake[];
}

export type Verdict = "passed" | "failed" | "error" | "timeout" | "stopped";
export type Status = "pending" | "running" | "passed" | "failed" | "timeout" | "not-run";

/** JSON has no NaN or infinity. */
export type Num = number | "nan" | "inf" | "-inf";

/** One of the learner's own frames, outermost first. */
export interface Frame {
  line: number;
  name: string;
  code: string;
}

/** Why code stopped. `line` and `column` count from 1 in the learner's code. */
export interface Fault {
  kind: "syntax" | "exception" | "missing" | "timeout" | "crash" | "stopped";
  message: string;
  line: number | null;
  column: number | null;
  traceback: Frame[];
}

/** A window of at most 12 by 12 (or 1 by 24) entries around the worst difference. */
export interface Grid {
  shape: number[];
  /** The index of the window's first entry, one number per axis of `shape`. */
  origin: number[];
  /** Rows of the window. A 1-D array has one row. */
  expected: Num[][];
  actual: Num[][];
  differs: boolean[][];
  worst: number[];
  /** How many entries differ in the whole array. */
  count: number;
}

export interface Comparison {
  kind: "value" | "shape" | "nan" | "infinity" | "none" | "type" | "changed";
  expected: string;
  actual: string;
  grid: Grid | null;
}

export interface Failure {
  /** The parametrised case, or the subtest, when there is one. */
  case: string | null;
  /** The call to show, shortened. */
  call: string | null;
  /** A console line that repeats the call exactly; null when there is none. */
  replay: string | null;
  comparison: Comparison | null;
  traceback: Frame[];
  /** The line in the tests' source, from 1. For authors. */
  testLine: number | null;
}

export interface TestResult {
  id: string;
  title: string;
  status: Status;
  /** Plain sentences; empty for a pass. */
  message: string;
  output: string;
  seconds: number;
  /** The first failing case. */
  failure: Failure | null;
}

export interface Report {
  verdict: Verdict;
  /** Every expected test, whatever the verdict. */
  tests: TestResult[];
  /** Set for `error`, `timeout` and `stopped`. */
  fault: Fault | null;
  /** What the code printed while it loaded. */
  output: string;
  /** Time spent loading the solution and in the tests. */
  seconds: number;
}

export interface Explanation {
  /** Index into `Bundle.mistakes` of the only one that behaves like this code. */
  mistake: number | null;
  /** The learner's line where an unexpected NaN or infinity first appeared. */
  origin: { line: number; message: string } | null;
  fault: Fault | null;
}

export interface ExampleResult {
  /** Index into `Bundle.examples`, and the prompt's line within it, from 0. */
  block: number;
  line: number;
  source: string;
  expected: string;
  actual: string;
  matches: boolean;
}

export interface RunResult {
  output: string;
  examples: ExampleResult[];
  fault: Fault | null;
}

export interface ConsoleResult {
  /** What was printed, then the value's repr. */
  output: string;
  /** The input is an unfinished block, and nothing ran. */
  incomplete: boolean;
  fault: Fault | null;
}

export interface Control {
  kind: "slider" | "choice" | "toggle";
  name: string;
  label: string;
  value: number | string | boolean;
  /** Sliders only. A null step is continuous. */
  low: number;
  high: number;
  step: number | null;
  log: boolean;
  /** Choices only. */
  options: (number | string)[];
}

export interface Series {
  name: string;
  x: Num[];
  y: Num[];
}

export interface Figure {
  kind: "bar" | "line" | "scatter" | "heatmap" | "table" | "text";
  title: string;
  xLabel: string;
  yLabel: string;
  /** Bar, line and scatter. A bar's x is its position. */
  series: Series[];
  /** Names of bars, or of a heat map's or table's columns. May be empty. */
  labels: string[];
  /** Names of a heat map's rows. May be empty. */
  rowLabels: string[];
  /** Heat map: numbers. Table: text. Text: one cell. */
  cells: (number | string)[][];
  yRange: number[] | null;
  logX: boolean;
  logY: boolean;
}

export interface PlaygroundResult {
  controls: Control[];
  figures: Figure[];
  output: string;
  fault: Fault | null;
  seconds: number;
}

export interface Collection {
  expected: ExpectedTest[];
  /** Tests that the author marked skip or xfail. `line` is in the tests' source, from 1. */
  leftOut: { id: string; line: number }[];
  /** Where `fault` arose, and its line there. */
  where: "solution" | "tests" | "given" | null;
  fault: Fault | null;
}

export interface Distinctness {
  /** Mistakes that can never be diagnosed, with the reason as a clause. */
  unclear: { mistake: number; reason: string }[];
  fault: Fault | null;
}

/** Each kind of job: what it takes, and what it gives. */
export interface Jobs {
  /** `seed` moves the global generators; `limit` replaces the bundle's timeout. */
  grade: [{ source: string; seed?: number; failFast?: boolean; limit?: number }, Report];
  /** After a `failed` verdict. `test` is the first test with a `nan` or `infinity` comparison. */
  explain: [{ source: string; test?: string }, Explanation];
  /** Runs the code, as `__main__` unless `main` is false, then the examples. */
  run: [{ source: string; main?: boolean }, RunResult];
  /** Evaluates `input` among the names of `source`. Names last until the source changes. */
  console: [{ source: string; input: string }, ConsoleResult];
  /** Draws with `source`; submit the reference for the expected figures. Null: controls only. */
  playground: [
    { source: string | null; values: Record<string, Control["value"]> },
    PlaygroundResult,
  ];
  /** The public names of a library module such as `numpy.linalg`, for completion. */
  names: [{ module: string }, { names: string[]; fault: Fault | null }];
  /** Loads what the problem's tests need, so that the first run is as quick as later ones. */
  warm: [object, { fault: Fault | null }];
  collect: [object, Collection];
  distinguish: [object, Distinctness];
}

export type Kind = keyof Jobs;
export type Job<K extends Kind = Kind> = { [P in K]: { kind: P } & Jobs[P][0] }[K];
export type Result<K extends Kind> = Jobs[K][1];
