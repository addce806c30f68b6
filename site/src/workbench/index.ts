/** Everything a learner does on a problem page. This file only puts the parts together. */

import type { Bundle } from "../runtime/protocol";
import { actionBar } from "./actions";
import { ConsolePanel } from "./console";
import { divider } from "./divider";
import { h } from "./dom";
import { Download } from "./download";
import { Draft } from "./draft";
import { Grader } from "./grader";
import { Help } from "./help";
import { HistoryPanel } from "./history";
import { Jobs } from "./jobs";
import { Notices } from "./notices";
import { PlaygroundPanel } from "./playground/panel";
import { ResultsPanel } from "./results";
import { Tabs } from "./tabs";
import type { Extras, ProblemData, Services } from "./types";

export type { Extras, ProblemData, Services };

/** `root` is the page's `.split`. Returns the way to unmount. */
export function mountWorkbench(
  root: HTMLElement,
  data: ProblemData,
  services: Services,
): () => void {
  const { runtime, store, siteRoot } = services;
  const bench = root.querySelector("[data-workbench]");
  const helpSection = root.querySelector<HTMLElement>("[data-help]");
  if (!(bench instanceof HTMLElement)) throw new Error("problem.html has no [data-workbench].");

  const life = new AbortController();
  const { signal } = life;
  const notices = new Notices();
  const notebook = store.open(data);
  const bundle = new Download<Bundle>(new URL(data.bundle, siteRoot), "tests", notices, signal);
  const extras = new Download<Extras>(new URL(data.extras, siteRoot), "hints", notices, signal);
  const jobs = new Jobs(runtime, bundle, data.tests, signal);

  const runTests = () => {
    tabs.show("Tests");
    void grader.grade();
  };
  const run = () => {
    tabs.show("Console");
    void terminal.run();
  };
  const draft = new Draft(data.starter, notebook, notices, {
    names: (module) => jobs.names(module),
    changed: () => playground?.codeChanged(),
  });
  const { editor } = draft;
  const terminal = new ConsolePanel(jobs, editor, notices);
  const playground = data.hasPlayground
    ? new PlaygroundPanel({ jobs, editor, bundle, extras, signal })
    : null;
  const history = new HistoryPanel(notebook, (code) => draft.restore(code));
  const help = helpSection && new Help(helpSection, data.solutionMode, notebook, extras);
  const results = new ResultsPanel(data.tests, store.progress(data), {
    goToLine: (line) => editor.goToLine(line),
    sendToConsole: (input) => {
      tabs.show("Console");
      terminal.send(input);
    },
    readSolution: help && data.solutionMode !== "withheld" ? () => help.showSolution() : null,
    next: root.querySelector<HTMLAnchorElement>("a[rel~=next]"),
  });
  const grader = new Grader({ data, jobs, editor, results, notebook, extras, notices, signal });
  const tabs = new Tabs({
    Tests: results,
    Console: terminal,
    ...(playground && { Playground: playground }),
    History: history,
  });
  const actions = actionBar({ runTests, run, jobs, editor, signal });

  bench.replaceChildren(
    h("div", { class: "wb-code" }, draft.element, notices.element, actions),
    divider(bench, "rows", store),
    tabs.element,
  );
  const columns = divider(root, "columns", store);
  bench.before(columns);

  const showRuntime = () => results.runtimeIs(runtime.state);
  const subscriptions = [
    store.subscribe(() => {
      draft.storeChanged();
      history.refresh();
      help?.refresh();
    }),
    runtime.onState((state) => {
      showRuntime();
      // What kept Python from loading has probably kept these too.
      if (state !== "failed") for (const download of [bundle, extras]) download.retry();
    }),
  ];
  showRuntime();

  return () => {
    life.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
    editor.destroy();
    columns.remove();
    bench.replaceChildren();
  };
}
