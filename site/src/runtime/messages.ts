/** What passes between the client and its worker. */

import type { Fault, Kind, Result, TestResult } from "./protocol";

/** Names of the runtime's files, all content-hashed. Written by src/etude/runtime.py. */
export interface Manifest {
  script: string;
  wasm: string;
  /** Pyodide insists on a zip of the standard library. Ours is in the packs, so this is empty. */
  emptyZip: string;
  /** What Python needs to start, then what the harness needs. */
  boot: string;
  packs: string[];
  /** For each pack that is fetched on demand, the modules in it. */
  onDemand: Record<string, string[]>;
}

export type ToWorker =
  { type: "boot"; base: string; manifest: string } | { type: "job"; bundle: string; job: string };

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
