/** The Playground tab: draws with the learner's code, over what the reference draws. */

import type { Bundle, Fault, Figure, PlaygroundResult } from "../../runtime/protocol";
import { authored, button, fill, h, setText } from "../dom";
import type { Download } from "../download";
import type { Editor } from "../editor";
import { faultView, printedView } from "../failure";
import type { Jobs } from "../jobs";
import type { Extras } from "../types";
import { controlsView, type Values } from "./controls";
import type { Figures } from "./figures";

interface Parts {
  jobs: Jobs;
  editor: Editor;
  bundle: Download<Bundle>;
  extras: Download<Extras>;
  signal: AbortSignal;
}

const TYPING_PAUSE_MS = 600;
/** Past this, the expected figures show without waiting for the learner's. */
const PROMPT_MS = 250;
/** A drawing this slow is not repeated at each edit. */
const SLOW_SECONDS = 1;
const MOST_CACHED = 200;

export class PlaygroundPanel {
  readonly element: HTMLElement;
  private readonly controls = h("div", { class: "wb-controls" });
  private readonly status = h("span", { class: "wb-aside", role: "status" });
  private readonly again = button("Draw again", () => void this.draw(), { hidden: true });
  private readonly stage = h("div", { class: "wb-figures" });
  private readonly remarks = h("div", { class: "wb-stack" });
  private readonly expected = new Map<string, Figure[]>();
  private figures: Figures | null = null;
  private values: Values | null = null;
  private visible = false;
  private drawing = false;
  private stale = true;
  private typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: Parts) {
    const side = h(
      "div",
      { class: "wb-stack" },
      this.controls,
      h("div", { class: "wb-choices" }, this.status, this.again),
    );
    const body = h(
      "div",
      { class: "wb-play" },
      side,
      h("div", { class: "wb-stack" }, this.stage, this.remarks),
    );
    this.element = h("div", { class: "wb-playground", "data-playground": "idle" }, body);
    void parts.extras.arrival.then(
      ({ playground }) => playground && side.prepend(authored(playground)),
    );
    parts.signal.addEventListener("abort", () => {
      this.visible = false;
      this.figures?.destroy();
    });
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    if (visible && this.stale) void this.draw();
  }

  codeChanged(): void {
    this.stale = true;
    clearTimeout(this.typingTimer);
    if (!this.visible || !this.again.hidden) return;
    this.element.dataset.playground = "drawing";
    this.typingTimer = setTimeout(() => this.stale && void this.draw(), TYPING_PAUSE_MS);
  }

  /** One drawing at a time. Whatever changes meanwhile is drawn next, in its latest state only. */
  private async draw(): Promise<void> {
    this.stale = true;
    if (this.drawing) return;
    this.drawing = true;
    this.element.dataset.playground = "drawing";
    while (this.stale && this.visible) {
      this.stale = false;
      const fault = await this.drawOnce();
      if (fault?.kind === "stopped") break;
    }
    this.drawing = false;
    this.element.dataset.playground = "drawn";
  }

  private async drawOnce(): Promise<Fault | null> {
    const { jobs, editor, bundle } = this.parts;
    const submit = (source: string | null, values: Values) =>
      jobs.submit({ kind: "playground", source, values });
    if (!this.values || !this.figures) {
      setText(this.status, "Loading the playground…");
      const [declared] = await Promise.all([submit(null, {}), this.loadFigures()]);
      if (declared.fault) return this.report(declared, "The playground could not start.");
      if (!this.figures)
        return this.report(
          declared,
          "The charts could not be fetched. Check the connection and reload.",
          true,
        );
      const initial = Object.fromEntries(declared.controls.map(({ name, value }) => [name, value]));
      this.values = initial;
      const views = controlsView(declared.controls, (name, value) => {
        initial[name] = value;
        void this.draw();
      });
      fill(this.controls, ...views);
    }
    const { figures } = this;
    const values = { ...this.values };
    const key = JSON.stringify(values);
    const reference = bundle.value?.reference;
    let expected = this.expected.get(key) ?? [];
    let yoursBegun = false;
    const waiting = setTimeout(() => {
      setText(this.status, "Drawing… Stop ends it.");
      if (yoursBegun && this.visible) figures.show([], expected);
    }, PROMPT_MS);
    try {
      if (reference && expected.length === 0) {
        const drawn = await submit(reference, values);
        if (drawn.fault?.kind === "stopped" || !this.visible)
          return this.report({ ...drawn, output: "" }, "", true);
        expected = this.remember(key, drawn.figures);
        if (this.stage.childElementCount === 0) figures.show([], expected);
      }
      yoursBegun = true;
      const yours = await submit(editor.code, values);
      if (this.parts.signal.aborted) return yours.fault;
      const comparison = figures.show(yours.figures, expected);
      const unfinished = `Your code draws nothing yet.${expected.length > 0 ? " This is the expected result." : ""}`;
      return this.report(yours, yours.fault ? unfinished : comparison);
    } finally {
      clearTimeout(waiting);
    }
  }

  private async loadFigures(): Promise<void> {
    const library = await import("./figures").catch(() => null);
    if (library) this.figures ??= new library.Figures(this.stage);
  }

  private remember(key: string, figures: Figure[]): Figure[] {
    const [oldest = ""] = this.expected.keys();
    if (this.expected.size >= MOST_CACHED) this.expected.delete(oldest);
    this.expected.set(key, figures);
    return figures;
  }

  private report(
    { fault, output, seconds }: PlaygroundResult,
    words: string,
    unfinished = false,
  ): Fault | null {
    const stopped = fault?.kind === "stopped";
    const costly =
      stopped || fault?.kind === "timeout" || fault?.kind === "crash" || seconds > SLOW_SECONDS;
    this.again.hidden = !(costly || unfinished || !this.values);
    setText(this.status, stopped ? "Stopped." : words);
    fill(
      this.remarks,
      fault && !stopped && faultView(fault, this.parts.editor),
      printedView(output),
    );
    return fault;
  }
}
