/** Results for jobs that the harness could not finish. */

import type { Bundle, Fault, Kind, Report, Result, TestResult } from "./protocol";

function fault(kind: Fault["kind"], message: string): Fault {
  return { kind, message, line: null, column: null, traceback: [] };
}

export const stopped = (): Fault => fault("stopped", "Stopped.");

export const timedOut = (limit: number): Fault =>
  fault(
    "timeout",
    `Your code was still running at the time limit of ${limit} s. Look for a loop that never ` +
      "ends or that catches every exception, a long sleep, or one huge computation.",
  );

export function crashed(error: unknown): Fault {
  const { name = "", message = "" } = (error ?? {}) as { name?: string; message?: string };
  if (/call stack|too much recursion/i.test(message)) {
    return fault(
      "crash",
      "Python ran out of stack and crashed. The cause is recursion that goes too deep, also " +
        "through functools.cache, or freeing a very long chain of objects.",
    );
  }
  if (/^Exit/.test(name) || /exit\(/.test(message)) {
    return fault(
      "crash",
      "Your code made Python exit, as os._exit() does. Return a value instead.",
    );
  }
  if (/memory|allocation/i.test(message)) {
    return fault("crash", "Python ran out of memory and crashed.");
  }
  const lastLine = (message || String(error)).trim().split("\n").pop() ?? "";
  return fault("crash", `Python crashed: ${lastLine.slice(0, 300)}`);
}

function report(bundle: Bundle, seen: Map<string, TestResult>, cause: Fault): Report {
  const verdict = cause.kind === "timeout" || cause.kind === "stopped" ? cause.kind : "error";
  const tests = bundle.expected.map(({ id, title }): TestResult => {
    const known = seen.get(id);
    if (known && known.status !== "running") return known;
    const blank = { id, title, message: "", output: "", seconds: 0, failure: null };
    if (!known || verdict === "stopped") return { ...blank, status: "not-run" };
    return { ...blank, status: verdict === "timeout" ? verdict : "failed", message: cause.message };
  });
  return { verdict, tests, fault: cause, output: "", seconds: 0 };
}

/** `seen` has what the worker said of each test before the end. */
export function unfinished<K extends Kind>(
  kind: K,
  bundle: Bundle,
  seen: Map<string, TestResult>,
  fault: Fault,
): Result<K> {
  const results: { [P in Kind]: Result<P> } = {
    grade: report(bundle, seen, fault),
    explain: { mistake: null, origin: null, fault },
    run: { output: "", examples: [], fault },
    console: { output: "", incomplete: false, fault },
    playground: { controls: [], figures: [], output: "", seconds: 0, fault },
    names: { names: [], fault },
    warm: { fault },
    collect: { expected: [], leftOut: [], where: "tests", fault },
    distinguish: { unclear: [], fault },
  };
  return results[kind];
}
