/** The Tests tab: the verdict, the diagnosis, and a row for each test. */

import type { RuntimeState } from "../runtime/client";
import type { Explanation, Report, Status, TestResult } from "../runtime/protocol";
import type { Progress } from "../storage";
import {
  authored,
  button,
  type Child,
  disclosure,
  fill,
  h,
  labelled,
  sentence,
  setText,
} from "./dom";
import { type FailureLinks, failureView, faultView, lineLink, printedView } from "./failure";
import type { ProblemData } from "./types";

interface Links extends FailureLinks {
  readSolution: (() => void) | null;
  next: HTMLAnchorElement | null;
}

interface Row {
  element: HTMLElement;
  word: HTMLElement;
  body: HTMLElement;
}

const STATUS_WORDS: Record<Status, string> = {
  pending: "",
  running: "Running",
  passed: "Passed",
  failed: "Failed",
  timeout: "Timed out",
  "not-run": "Not run",
};

const RUNNING: Record<RuntimeState, string> = {
  loading: "Python is loading. The tests start when it is ready.",
  failed: "Waiting for Python, which could not load.",
  ready: "",
};

const BEFORE_ANY_RUN: Record<Progress, string> = {
  new: "Run them whenever you like.",
  started: "Run them whenever you like.",
  solved: "You have solved this problem.",
  "solved-older": "You passed an older version of these tests. Run them again.",
};

const testsIn = (count: number) => `${count} ${count === 1 ? "test" : "tests"}`;

export function headline({ verdict, tests }: Report): string {
  const passes = tests.filter(({ status }) => status === "passed").length;
  return {
    passed: tests.length === 1 ? "The test passed" : `All ${tests.length} tests passed`,
    failed: `Not yet: ${passes} of ${testsIn(tests.length)} passed`,
    error: "An error stopped the tests",
    timeout: "Out of time",
    stopped: "Stopped",
  }[verdict];
}

export class ResultsPanel {
  readonly element: HTMLElement;
  private readonly title = h("strong");
  private readonly aside = h("span", { class: "wb-aside" });
  private readonly verdict = h(
    "div",
    { class: "wb-verdict", "data-verdict": "idle" },
    this.title,
    this.aside,
  );
  private readonly trouble = h("div", { class: "wb-stack" });
  private readonly diagnosis = h("div", { class: "wb-stack", "data-diagnosis-state": "idle" });
  private readonly rows = new Map<string, Row>();
  private runtime: RuntimeState = "loading";
  /** The first failure is laid open; the rest are built when asked for. */
  private laidOpen = false;

  constructor(
    tests: ProblemData["tests"],
    progress: Progress,
    private readonly links: Links,
  ) {
    const list = h("ol", { class: "wb-tests" });
    for (const { id, title } of tests) {
      const word = h("span", { class: "wb-status" });
      const body = h("div", { class: "wb-test-body wb-stack" });
      const head = h(
        "div",
        { class: "wb-test-head" },
        h("span", { "data-title": true }, ...sentence(title)),
        word,
      );
      const element = h("li", { "data-test": id, "data-status": "pending" }, head, body);
      this.rows.set(id, { element, word, body });
      list.append(element);
    }
    this.say(testsIn(tests.length), BEFORE_ANY_RUN[progress]);
    this.element = h(
      "div",
      { class: "wb-stack" },
      this.verdict,
      this.trouble,
      this.diagnosis,
      list,
    );
  }

  private say(title: string, ...aside: Child[]): void {
    setText(this.title, title);
    fill(this.aside, ...aside);
  }

  private setStatus(row: Row, status: Status): void {
    row.element.dataset.status = status;
    setText(row.word, STATUS_WORDS[status]);
  }

  runtimeIs(state: RuntimeState): void {
    this.runtime = state;
    if (this.verdict.dataset.verdict === "running") fill(this.aside, RUNNING[state]);
  }

  begin(): void {
    this.verdict.dataset.verdict = "running";
    this.diagnosis.dataset.diagnosisState = "pending";
    this.say("Running the tests", RUNNING[this.runtime]);
    this.laidOpen = false;
    // The verdict is at the top. Scrolling needs a layout, so it waits for the frame's own.
    requestAnimationFrame(() => this.element.parentElement?.scrollTo(0, 0));
    fill(this.trouble);
    fill(this.diagnosis);
    for (const row of this.rows.values()) {
      this.setStatus(row, "pending");
      fill(row.body);
    }
  }

  showTest({ id, status, message, output, failure }: TestResult): void {
    const row = this.rows.get(id);
    if (!row || row.element.dataset.status === status) return;
    this.setStatus(row, status);
    if (!message && !output) return;
    let details: Child[] = [];
    if (failure && !this.laidOpen) {
      details = failureView(failure, this.links);
    } else if (failure && (failure.call || failure.comparison || failure.traceback.length > 0)) {
      details = [disclosure("Details", () => failureView(failure, this.links)).element];
    }
    this.laidOpen ||= failure !== null;
    const words = message && h("p", { class: "wb-message" }, ...sentence(message));
    fill(row.body, words, ...details, printedView(output));
  }

  finish(report: Report): void {
    for (const test of report.tests) this.showTest(test);
    const { verdict, fault, output } = report;
    this.say(headline(report), ...(verdict === "passed" ? this.onward() : []));
    fill(
      this.trouble,
      fault && fault.kind !== "stopped" && faultView(fault, this.links, verdict === "error"),
      printedView(output, "Printed while your code loaded"),
    );
    this.verdict.dataset.verdict = verdict;
  }

  private onward(): Child[] {
    const { readSolution, next } = this.links;
    return [
      readSolution && button("Read the solution", readSolution),
      next && h("a", { class: "wb-small", href: next.href }, "Next problem"),
    ];
  }

  /** `html` is the author's sentence for the matched mistake. Returns the words shown. */
  diagnose(html: string | undefined, origin: Explanation["origin"]): string {
    const mistake = html ? authored(html, { "data-diagnosis": true }) : null;
    const place =
      origin &&
      h(
        "p",
        { "data-origin": true },
        ...sentence(origin.message),
        " ",
        lineLink(origin.line, this.links, "Show the line"),
      );
    this.diagnosis.append(
      h("div", { class: "wb-diagnosis" }, labelled("What went wrong", mistake, place)),
    );
    return [mistake?.textContent, origin?.message].filter(Boolean).join(" ");
  }

  endDiagnosis(): void {
    this.diagnosis.dataset.diagnosisState = "done";
  }
}
