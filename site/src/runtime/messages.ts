/** What passes between the client and its worker. */

import type { Fault, Kind, Result, TestResult } from "./protocol";
import type { Layout } from "./snapshot";

/** Content-hashed names of what Python starts from. Written by src/etude/runtime/. */
export interface Ingredients {
  script: string;
  wasm: string;
  /** The pack of NumPy's compiled core, and of the few other files that are there from the start. */
  linked: string;
  /** The pack of the modules that the snapshot holds. It is among those on demand. */
  imported: string;
  /** For each pack that is fetched on demand, the modules in it. */
  onDemand: Record<string, string[]>;
}

export interface Manifest extends Ingredients {
  memory: string[];
  layout: Layout;
}

/** A job and its problem, as JSON. */
export interface ToWorker {
  bundle: string;
  job: string;
}

export type FromWorker =
  | { type: "ready" }
  | { type: "failed"; message: string }
  /** The time left of a limit, or null while it is paused. */
  | { type: "clock"; left: number | null; limit: number }
  | { type: "test"; test: TestResult }
  /** `heap` is the size of Python's memory in bytes. */
  | { type: "done"; result?: Result<Kind>; fault?: Fault; heap: number }
  | { type: "died"; fault: Fault };

export interface WorkerHandle {
  post(message: ToWorker): void;
  terminate(): void;
}

export type Spawn = (receive: (message: FromWorker) => void) => WorkerHandle;
