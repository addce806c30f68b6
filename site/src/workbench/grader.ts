/** One press of Run tests: the verdict first, then what explains it. */

import type { Report } from "../runtime/protocol";
import type { Notebook } from "../storage";
import type { Download } from "./download";
import type { Editor } from "./editor";
import type { Jobs } from "./jobs";
import type { Mark } from "./marks";
import type { Notices } from "./notices";
import { headline, type ResultsPanel } from "./results";
import type { Extras, ProblemData } from "./types";

interface Parts {
  data: ProblemData;
  jobs: Jobs;
  editor: Editor;
  results: ResultsPanel;
  notebook: Notebook;
  extras: Download<Extras>;
  notices: Notices;
  signal: AbortSignal;
}

/** A hidden tab paints nothing, hence the plain timer as well. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

function markOf({ fault, tests }: Report): Mark | null {
  if (fault?.line) return { ...fault, line: fault.line };
  for (const { failure, message } of tests) {
    const frame = failure?.traceback.at(-1);
    if (frame) return { line: frame.line, message };
  }
  return null;
}

export class Grader {
  private presses = 0;

  constructor(private readonly parts: Parts) {}

  async grade(): Promise<void> {
    const { data, jobs, editor, results, notebook, notices, signal } = this.parts;
    const press = ++this.presses;
    const current = () => press === this.presses && !signal.aborted;
    const source = editor.code;
    jobs.makeWay();
    // Python starts on its own thread before this one touches the page.
    const grading = jobs.submit(
      { kind: "grade", source },
      (test) => current() && results.showTest(test),
    );
    results.begin();
    const report = await grading;

    if (current()) results.finish(report);
    // A run that a later press or leaving the page overtook still counts, if it ended by itself.
    if (report.verdict === "passed") notebook.keepPass(source, data.testsHash);
    else if (current() || report.verdict !== "stopped") notebook.keep(report.verdict, source);
    if (!current()) return;
    editor.mark(source, markOf(report));
    const cause = report.fault?.message ?? report.tests.find(({ message }) => message)?.message;
    notices.announce(`${headline(report)}. ${report.verdict === "stopped" ? "" : (cause ?? "")}`);

    if (report.verdict === "failed") await this.explain(source, report, current);
    if (current()) results.endDiagnosis();
  }

  private async explain(source: string, report: Report, current: () => boolean): Promise<void> {
    const { jobs, editor, results, extras, notices } = this.parts;
    await painted();
    if (!current()) return;
    const test = report.tests.find(({ failure }) =>
      ["nan", "infinity"].includes(failure?.comparison?.kind ?? ""),
    );
    const { mistake, origin } = await jobs.submit({ kind: "explain", source, test: test?.id });
    const html = mistake === null ? undefined : (await extras.attempt())?.mistakes[mistake];
    if (!current()) return;
    if (origin) editor.mark(source, origin);
    if (html || origin) notices.announce(`${headline(report)}. ${results.diagnose(html, origin)}`);
  }
}
