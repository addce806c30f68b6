/** This page's jobs for Python: they wait for the bundle, can be stopped, and make way. */

import type { RuntimeClient, SubmitOptions } from "../runtime/client";
import { stopped, unfinished } from "../runtime/faults";
import type { Bundle, Job, Kind, Result } from "../runtime/protocol";
import type { Download } from "./download";
import type { ProblemData } from "./types";

/** Aborting a running job costs a new worker, so one that is in the way gets this long to end. */
const PATIENCE_MS = 700;

export class Jobs {
  onBusy: (busy: boolean) => void = () => {};
  private readonly active = new Set<AbortController>();
  private warming: AbortController | null = null;

  constructor(
    private readonly runtime: RuntimeClient,
    private readonly bundle: Download<Bundle>,
    private readonly tests: ProblemData["tests"],
    private readonly life: AbortSignal,
  ) {
    life.addEventListener("abort", () => {
      this.skipWarming();
      this.makeWay();
    });
    void bundle.arrival.then(() => this.warm());
  }

  /** Never rejects. A job that was stopped gives a result whose fault says so. */
  async submit<K extends Kind>(
    job: Job<K> & { kind: K },
    onTest?: SubmitOptions["onTest"],
  ): Promise<Result<K>> {
    const control = new AbortController();
    const { signal } = control;
    if (this.life.aborted) control.abort();
    this.active.add(control);
    this.onBusy(true);
    this.skipWarming();
    const bundle = this.bundle.value ?? (await this.awaitBundle(signal));
    const result = bundle
      ? await this.runtime.submit<K>(bundle, job, { onTest, signal })
      : unfinished<K>(job.kind, { expected: this.tests } as Bundle, new Map(), stopped());
    this.active.delete(control);
    this.onBusy(this.active.size > 0);
    // After any of these the worker may be a new one.
    if (["timeout", "crash", "stopped"].includes(result.fault?.kind ?? "")) this.warm();
    return result;
  }

  private awaitBundle(signal: AbortSignal): Promise<Bundle | null> {
    this.bundle.retry();
    return new Promise((resolve) => {
      if (signal.aborted) resolve(null);
      signal.addEventListener("abort", () => resolve(null));
      void this.bundle.arrival.then(resolve);
    });
  }

  /** Last first, so that no queued job starts only to be killed. */
  stop(controls = [...this.active]): void {
    for (const control of controls.toReversed()) control.abort();
  }

  /** Ends the jobs so far soon, for the sake of the next one. */
  makeWay(): void {
    const controls = [...this.active];
    if (controls.length === 0) return;
    if (this.runtime.state !== "ready" || !this.bundle.value) this.stop(controls);
    else setTimeout(() => this.stop(controls), PATIENCE_MS);
  }

  /** Null when Python could not say. */
  async names(module: string): Promise<string[] | null> {
    const { names, fault } = await this.runtime.submit(await this.bundle.arrival, {
      kind: "names",
      module,
    });
    return fault ? null : names;
  }

  private warm(): void {
    if (!this.bundle.value || this.active.size > 0 || this.life.aborted) return;
    this.warming = new AbortController();
    void this.runtime.submit(this.bundle.value, { kind: "warm" }, { signal: this.warming.signal });
  }

  /** While Python loads, the warm-up is only queued, and real work should not wait behind it. */
  private skipWarming(): void {
    if (this.runtime.state !== "ready") this.warming?.abort();
  }
}
