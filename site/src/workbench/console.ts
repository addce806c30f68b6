/** The Console tab: what Run printed, how the examples came out, and a prompt. */

import type { ExampleResult, Fault } from "../runtime/protocol";
import { button, type Child, fill, h, labelled, verbatim } from "./dom";
import type { Editor } from "./editor";
import { faultView, sideBySide } from "./failure";
import type { Jobs } from "./jobs";
import type { Notices } from "./notices";

const MOST_ENTRIES = 100;
const MOST_ECHOED_CHARACTERS = 600;

function echo(input: string): HTMLElement {
  const shown =
    input.length > MOST_ECHOED_CHARACTERS ? `${input.slice(0, MOST_ECHOED_CHARACTERS)}…` : input;
  return h("pre", { class: "wb-echo" }, `>>> ${shown.trimEnd().replaceAll("\n", "\n... ")}`);
}

const printed = (text: string): Child => text && h("pre", { "data-output": true }, text);

function exampleView({ source, expected, actual, matches }: ExampleResult): HTMLElement {
  const outcome = matches
    ? printed(actual)
    : sideBySide(
        labelled("Expected", verbatim(expected || "(nothing)")),
        labelled("Yours differs", verbatim(actual || "(nothing)")),
      );
  return h("div", { "data-example": matches ? "matches" : "differs" }, echo(source), outcome);
}

function tally(examples: ExampleResult[]): string {
  // Lines that only set things up are not worth counting.
  const counted = examples.filter(({ expected, matches }) => expected || !matches);
  if (counted.length === 0) return "Your code ran.";
  return `Examples that match: ${counted.filter(({ matches }) => matches).length} of ${counted.length}.`;
}

export class ConsolePanel {
  readonly element: HTMLElement;
  private readonly log = h("div", { class: "wb-log", role: "log", "aria-label": "Console output" });
  private readonly input = h("textarea", {
    rows: 1,
    "aria-label": "Console input",
    "data-console": true,
    placeholder: "Call your functions here",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    autocomplete: "off",
  });
  private readonly entered: string[] = [];
  /** How far back the arrow keys have gone, and what was typed before they did. */
  private recalled = 0;
  private typed = "";

  constructor(
    private readonly jobs: Jobs,
    private readonly editor: Editor,
    private readonly notices: Notices,
  ) {
    this.input.addEventListener("keydown", (event) => this.onKey(event));
    this.input.addEventListener("input", () => this.fit());
    const sign = h("span", { "aria-hidden": "true" }, ">>>");
    const prompt = h(
      "div",
      { class: "wb-prompt" },
      sign,
      this.input,
      button("Clear", () => fill(this.log)),
    );
    const about =
      "Your functions and np are here. Names that you make last until your code changes.";
    this.element = h(
      "div",
      { class: "wb-console" },
      h("p", { class: "wb-aside" }, about),
      this.log,
      prompt,
    );
  }

  /** Runs the code as a script, then the statement's examples. */
  async run(): Promise<void> {
    const source = this.editor.code;
    const entry = this.begin(h("div", { class: "wb-label" }, "Ran solution.py"));
    this.jobs.makeWay();
    const { output, examples, fault } = await this.jobs.submit({ kind: "run", source });
    const summary = !fault && h("p", { class: "wb-tally" }, tally(examples));
    this.end(entry, source, fault, printed(output), ...examples.map(exampleView), summary);
    this.notices.announce(fault?.message ?? tally(examples));
  }

  /** Evaluates a failing call, and leaves it at the prompt to be varied. */
  send(input: string): void {
    void this.evaluate(input);
    if (!this.input.value) this.setInput(input);
    this.input.focus();
  }

  private async evaluate(input: string): Promise<void> {
    const source = this.editor.code;
    const entry = this.begin(echo(input));
    const { output, incomplete, fault } = await this.jobs.submit({
      kind: "console",
      source,
      input,
    });
    if (incomplete) {
      entry.remove();
      this.setInput(`${input}\n${this.input.value || "    "}`);
      return;
    }
    if (this.entered.at(-1) !== input) this.entered.push(input);
    this.end(entry, source, fault, printed(output));
  }

  private begin(head: HTMLElement): HTMLElement {
    const entry = h("div", { class: "wb-entry", "data-entry": "running" }, head);
    this.log.append(entry);
    if (this.log.childElementCount > MOST_ENTRIES) this.log.firstElementChild?.remove();
    this.input.scrollIntoView({ block: "nearest" });
    return entry;
  }

  private end(entry: HTMLElement, source: string, fault: Fault | null, ...content: Child[]): void {
    entry.append(h("div", {}, ...content, fault && faultView(fault, this.editor)));
    entry.dataset.entry = "done";
    this.editor.mark(source, fault?.line ? { ...fault, line: fault.line } : null);
    this.input.scrollIntoView({ block: "nearest" });
  }

  private setInput(text: string): void {
    this.input.value = text;
    this.fit();
  }

  private fit(): void {
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight}px`;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const { value, selectionStart } = this.input;
    if (event.key === "Enter") this.enter(value);
    else if (event.key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n"))
      this.recall(1);
    else if (event.key === "ArrowDown" && !value.slice(selectionStart).includes("\n"))
      this.recall(-1);
    else return;
    event.preventDefault();
  }

  /** As at Python's prompt, a block goes on until an empty line. */
  private enter(text: string): void {
    const last = text.slice(text.lastIndexOf("\n") + 1);
    const indent = /^ */.exec(last)?.[0] ?? "";
    const opens = last.trimEnd().endsWith(":");
    if (opens || (indent && last.trim() && /:\s*\n/.test(text))) {
      this.setInput(`${text}\n${indent}${opens ? "    " : ""}`);
    } else if (text.trim()) {
      this.recalled = 0;
      this.setInput("");
      void this.evaluate(text.trim());
    }
  }

  private recall(step: number): void {
    if (this.recalled === 0) this.typed = this.input.value;
    this.recalled = Math.max(0, Math.min(this.entered.length, this.recalled + step));
    this.setInput(this.entered[this.entered.length - this.recalled] ?? this.typed);
  }
}
