/** Queues jobs for one Python worker, and replaces the worker when it hangs or dies. */

import { crashed, stopped, timedOut, unfinished } from "./faults";
import type { FromWorker, Spawn, WorkerHandle } from "./messages";
import type { Bundle, Fault, Job, Kind, Result, TestResult } from "./protocol";

export type RuntimeState = "loading" | "ready" | "failed";

export interface SubmitOptions {
  onTest?: (test: TestResult) => void;
  signal?: AbortSignal;
}

interface Ticket {
  bundle: Bundle;
  job: Job;
  options: SubmitOptions;
  seen: Map<string, TestResult>;
  resolve(result: Result<Kind>): void;
}

interface Slot {
  handle: WorkerHandle;
  ready: boolean;
}

/** Python interrupts itself on time where it can. This is how long it gets to do so. */
const GRACE_MS = 1200;
/** A job this slow may be about to be stopped, so its successor starts booting. */
const SPARE_AFTER_MS = 1000;
/** The heap never shrinks, so a worker that has grown past this is replaced. */
const WORN_BYTES = 400 * 2 ** 20;

export class RuntimeClient {
  state: RuntimeState = "loading";
  error = "";
  /** The size of Python's memory after the last job, in bytes. */
  heap = 0;
  private worker: Slot | null = null;
  private spare: Slot | null = null;
  private queue: Ticket[] = [];
  private current: Ticket | null = null;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private spareTimer: ReturnType<typeof setTimeout> | undefined;
  private listeners = new Set<(state: RuntimeState) => void>();

  constructor(
    private spawn: Spawn,
    private keepSpare = false,
  ) {}

  onState(listener: (state: RuntimeState) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Starts Python if it is not there: the first time, or again after a failure. */
  start(): void {
    if (this.worker) return;
    try {
      this.worker = this.spare ?? this.boot();
    } catch (error) {
      this.setState("failed", `This page may not start a worker (${error}).`);
      return;
    }
    this.spare = null;
    this.setState(this.worker.ready ? "ready" : "loading");
    this.next();
  }

  submit<K extends Kind>(
    bundle: Bundle,
    job: Job<K> & { kind: K },
    options: SubmitOptions = {},
  ): Promise<Result<K>> {
    return new Promise((resolve) => {
      const ticket = { bundle, job, options, seen: new Map(), resolve } as Ticket;
      this.queue.push(ticket);
      if (options.signal?.aborted) return this.abort(ticket);
      options.signal?.addEventListener("abort", () => this.abort(ticket), { once: true });
      if (this.state !== "failed") this.start();
      this.next();
    });
  }

  private boot(): Slot {
    const slot: Slot = { ready: false, handle: this.spawn((message) => this.hear(slot, message)) };
    return slot;
  }

  private setState(state: RuntimeState, error = ""): void {
    if (state === this.state && error === this.error) return;
    this.state = state;
    this.error = error;
    for (const listener of this.listeners) listener(state);
  }

  private hear(slot: Slot, message: FromWorker): void {
    if (message.type === "ready") slot.ready = true;
    if (slot === this.spare && message.type === "failed") {
      slot.handle.terminate();
      this.spare = null;
    }
    if (slot !== this.worker) return;
    switch (message.type) {
      case "ready":
        this.setState("ready");
        this.next();
        break;
      case "failed":
        if (slot.ready) {
          this.replace(crashed(message));
        } else {
          slot.handle.terminate();
          this.worker = null;
          this.setState("failed", message.message);
        }
        break;
      case "clock":
        this.watch(message.left, message.limit);
        break;
      case "test":
        this.current?.seen.set(message.test.id, message.test);
        this.current?.options.onTest?.(message.test);
        break;
      case "done":
        this.heap = message.heap;
        this.finish(message);
        if (message.heap > WORN_BYTES) this.replace(stopped());
        this.next();
        break;
      case "died":
        this.replace(message.fault);
    }
  }

  private watch(left: number | null, limit = 0): void {
    clearTimeout(this.watchdog);
    clearTimeout(this.spareTimer);
    if (left === null) return;
    this.watchdog = setTimeout(() => this.replace(timedOut(limit)), left * 1000 + GRACE_MS);
    if (this.keepSpare) {
      this.spareTimer = setTimeout(() => {
        this.spare ??= this.boot();
      }, SPARE_AFTER_MS);
    }
  }

  private next(): void {
    if (this.current || !this.worker?.ready) return;
    this.current = this.queue.shift() ?? null;
    if (!this.current) return;
    const { bundle, job } = this.current;
    this.worker.handle.post({ bundle: JSON.stringify(bundle), job: JSON.stringify(job) });
  }

  private finish(end: { result?: Result<Kind>; fault?: Fault }): void {
    const ticket = this.current;
    this.current = null;
    this.watch(null);
    if (ticket) this.settle(ticket, end);
  }

  private settle(ticket: Ticket, end: { result?: Result<Kind>; fault?: Fault }): void {
    const { job, bundle, seen } = ticket;
    ticket.resolve(end.result ?? unfinished(job.kind, bundle, seen, end.fault ?? stopped()));
  }

  private replace(fault: Fault): void {
    this.worker?.handle.terminate();
    this.worker = null;
    this.finish({ fault });
    this.start();
  }

  private abort(ticket: Ticket): void {
    if (ticket === this.current) {
      this.replace(stopped());
    } else if (this.queue.includes(ticket)) {
      this.queue = this.queue.filter((other) => other !== ticket);
      this.settle(ticket, {});
    }
  }
}
