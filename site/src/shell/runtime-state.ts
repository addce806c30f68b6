/** The header's account of Python: starting, ready, or why not. */

import type { RuntimeClient } from "../runtime/client";

const LABELS = { loading: "Starting Python", ready: "Python ready", failed: "Python failed" };

export function showRuntimeState(runtime: RuntimeClient): void {
  const element = document.querySelector<HTMLElement>("[data-runtime]");
  if (!element) return;
  const show = () => {
    element.dataset.runtime = runtime.state;
    element.querySelector("[data-runtime-label]")?.replaceChildren(LABELS[runtime.state]);
    element.querySelector("[data-runtime-reason]")?.replaceChildren(runtime.error);
    element.querySelector("[role=alert]")?.toggleAttribute("hidden", runtime.state !== "failed");
  };
  element.querySelector("button")?.addEventListener("click", () => runtime.start());
  addEventListener("online", () => runtime.start());
  runtime.onState(show);
  show();
}
