/** Hints and the explained solution, under the statement. */

import type { Notebook } from "../storage";
import { authored, button, type Child, fill, h, setText } from "./dom";
import type { Download } from "./download";
import type { Extras, ProblemData } from "./types";

type Stage = "withheld" | "locked" | "closed" | "asking" | "open";

export class Help {
  private readonly hints = h("div", { class: "wb-stack" });
  private readonly nextHint = button("", () => this.openHint(), { class: "button" });
  private readonly solution = h("div", { class: "wb-stack wb-solution", tabindex: -1 });
  private wish: "closed" | "asking" | "open" = "closed";
  private stage: Stage | null = null;

  constructor(
    section: HTMLElement,
    private readonly mode: ProblemData["solutionMode"],
    private readonly notebook: Notebook,
    private readonly extras: Download<Extras>,
  ) {
    void extras.arrival.then(({ hints }) => {
      const hintPart = hints.length > 0 ? [h("h2", {}, "Hints"), this.hints, this.nextHint] : [];
      fill(
        section,
        h("div", { class: "wb-help" }, ...hintPart, h("h2", {}, "Solution"), this.solution),
      );
      this.refresh();
    });
  }

  refresh(): void {
    const extras = this.extras.value;
    if (!extras) return;
    const { hints } = extras;
    const opened = Math.min(this.notebook.work.hints, hints.length);
    for (const { label, html } of hints.slice(this.hints.childElementCount, opened)) {
      const title = `Hint ${this.hints.childElementCount + 1}${label ? `: ${label}` : ""}`;
      const head = h("div", { class: "wb-label" }, title);
      this.hints.append(
        h("div", { class: "wb-hint", "data-hint": true, tabindex: -1 }, head, authored(html)),
      );
    }
    setText(this.nextHint, `Show hint ${opened + 1} of ${hints.length}`);
    this.nextHint.hidden = opened === hints.length;
    const stage = this.currentStage(extras);
    if (stage !== this.stage) fill(this.solution, ...this.solutionView(stage, extras));
    this.stage = stage;
  }

  /** Asks first, unless the learner has passed or has seen it before. */
  showSolution(): void {
    const { passed, solutionOpened } = this.notebook.work;
    this.turnTo(passed.length > 0 || solutionOpened ? "open" : "asking");
  }

  private openHint(): void {
    this.notebook.noteHints(this.hints.childElementCount + 1);
    (this.hints.lastElementChild as HTMLElement | null)?.focus();
  }

  private turnTo(wish: Help["wish"]): void {
    this.wish = wish;
    if (wish === "open") this.notebook.noteSolution();
    this.refresh();
    this.solution.focus({ preventScroll: true });
    this.solution.scrollIntoView({ block: "nearest" });
  }

  private currentStage({ solution }: Extras): Stage {
    if (!solution) return "withheld";
    return this.mode === "after-pass" && this.notebook.work.passed.length === 0
      ? "locked"
      : this.wish;
  }

  private solutionView(stage: Stage, { solution }: Extras): Child[] {
    const note = (text: string) => h("p", { class: "wb-aside" }, text);
    const action = (label: string, press: () => void) => button(label, press, { class: "button" });
    switch (stage) {
      case "withheld":
        return [note("The author has not published a solution to this problem.")];
      case "locked":
        return [note("The solution opens when you pass the tests.")];
      case "closed":
        return [action("Show solution", () => this.showSolution())];
      case "asking":
        return [
          h(
            "p",
            {},
            "You have not passed the tests yet. See the solution anyway? Your code stays as it is.",
          ),
          h(
            "div",
            { class: "wb-choices" },
            action("Yes, show it", () => this.turnTo("open")),
            action("Keep trying", () => this.turnTo("closed")),
          ),
        ];
      case "open":
        return [
          solution && authored(solution.html + solution.codeHtml, { "data-solution": true }),
          action("Hide solution", () => this.turnTo("closed")),
        ];
    }
  }
}
