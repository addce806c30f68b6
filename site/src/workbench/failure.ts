/** How a failed test and an error are shown. */

import type { Failure, Fault, Frame } from "../runtime/protocol";
import { button, type Child, h, labelled, sentence, verbatim } from "./dom";
import { gridView } from "./grid";

export interface LineLinks {
  goToLine(line: number): void;
}

export interface FailureLinks extends LineLinks {
  sendToConsole(input: string): void;
}

export const lineLink = (line: number, links: LineLinks, label = `Line ${line}`) =>
  button(label, () => links.goToLine(line), { title: "Show this line in the editor" });

export const printedView = (output: string, label = "Printed"): Child =>
  output && h("div", { "data-printed": true }, labelled(label, verbatim(output)));

export const sideBySide = (...sides: Child[]) => h("div", { class: "wb-sides" }, ...sides);

function framesView(frames: Frame[], links: LineLinks): Child {
  const items = frames.map(({ line, name, code }) =>
    h(
      "li",
      {},
      lineLink(line, links),
      h("code", {}, code),
      name !== "<module>" && h("span", { class: "wb-aside" }, `in ${name}`),
    ),
  );
  return items.length > 0 && h("ol", { class: "wb-frames", "data-traceback": true }, ...items);
}

/** `grading`: the fault kept the tests from running, so a stray line deserves a word. */
export function faultView(fault: Fault, links: LineLinks, grading = false): HTMLElement {
  const top = fault.traceback[0];
  const stray = grading && fault.kind === "exception" && top?.name === "<module>";
  const advice =
    stray &&
    !/^(import|from|def|class) /.test(top.code) &&
    `Line ${top.line} is outside any function, so it ran as your code loaded and stopped the ` +
      'tests. To try things out, put them under `if __name__ == "__main__":` and press Run.';
  return h(
    "div",
    { class: "wb-fault wb-stack", "data-fault": fault.kind },
    h("p", { class: "wb-message" }, ...sentence(fault.message)),
    framesView(fault.traceback, links) ||
      (fault.line !== null && h("p", {}, lineLink(fault.line, links))),
    advice && h("p", {}, ...sentence(advice)),
  );
}

export function failureView(failure: Failure, links: FailureLinks): Child[] {
  const { call, replay, comparison } = failure;
  const [expected, actual] =
    comparison?.kind === "changed" ? ["Before the call", "After it"] : ["Expected", "Yours"];
  return [
    failure.case && h("p", { class: "wb-aside" }, "Case ", h("code", {}, failure.case)),
    call &&
      h(
        "div",
        { class: "wb-call" },
        h("pre", { class: "wb-verbatim", tabindex: 0, "data-call": true }, call),
        replay && button("Try in console", () => links.sendToConsole(replay)),
      ),
    comparison &&
      h(
        "div",
        { "data-comparison": comparison.kind },
        comparison.grid
          ? gridView(comparison.grid, expected, actual)
          : sideBySide(
              labelled(expected, verbatim(comparison.expected)),
              labelled(actual, verbatim(comparison.actual)),
            ),
      ),
    framesView(failure.traceback, links),
  ];
}
