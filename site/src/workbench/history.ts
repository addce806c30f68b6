/** The History tab: earlier versions of the code, each of which can be restored. */

import type { Attempt, Notebook } from "../storage";
import { button, disclosure, fill, h, verbatim } from "./dom";

const REASONS: Record<Attempt["reason"], string> = {
  passed: "Passed",
  failed: "Failed",
  error: "Error",
  timeout: "Timed out",
  stopped: "Stopped",
  reset: "Before a reset",
  restore: "Before a restore",
  merge: "Set aside for a newer draft",
  tab: "Set aside for another tab",
};

export class HistoryPanel {
  readonly element = h("div");
  private visible = false;
  private shownIds: string | null = null;

  constructor(
    private readonly notebook: Notebook,
    private readonly restore: (code: string) => void,
  ) {}

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.refresh();
  }

  refresh(): void {
    if (!this.visible) return;
    const { attempts } = this.notebook.work;
    const ids = attempts.map(({ id }) => id).join();
    if (ids === this.shownIds) return;
    this.shownIds = ids;
    const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
    const items = attempts.map(({ at, reason, code }) => {
      const when = dates.format(at);
      const { element } = disclosure(REASONS[reason], () => [verbatim(code)]);
      element.firstElementChild?.append(h("time", { datetime: new Date(at).toISOString() }, when));
      const restore = button("Restore", () => this.restore(code), {
        "aria-label": `Restore the code of ${when}`,
      });
      return h("li", { "data-attempt": reason }, element, restore);
    });
    fill(
      this.element,
      items.length > 0
        ? h("ol", { class: "wb-history" }, ...items)
        : h(
            "p",
            { class: "wb-aside" },
            "Each run of the tests is kept here, and your code before a reset.",
          ),
    );
  }
}
