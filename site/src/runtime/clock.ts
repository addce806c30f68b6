/** The time limit, as seen from inside the worker. */

const SIGINT = 2;
/** For the harness's work between limits, which may run the learner's code: a `__str__`, say. */
const BETWEEN_SECONDS = 10;

export class Clock {
  limit = 0;
  expired = false;
  private spent = 0;
  private since: number | null = null;
  private running = false;
  private pauses = 0;

  /** `tell` gets the seconds left, or null during a pause, for the client's watchdog. */
  constructor(private tell: (left: number | null, limit: number) => void) {}

  start(seconds: number): void {
    this.limit = seconds;
    this.expired = false;
    this.spent = 0;
    this.since = null;
    this.running = true;
    this.update();
  }

  stop(): boolean {
    this.running = false;
    this.update();
    return this.expired || this.spent > this.limit;
  }

  pause(): void {
    this.pauses += 1;
    this.update();
  }

  resume(): void {
    this.pauses -= 1;
    this.update();
  }

  elapsed(): number {
    return this.spent + (this.since === null ? 0 : (performance.now() - this.since) / 1000);
  }

  private update(): void {
    this.spent = this.elapsed();
    this.since = this.running && this.pauses === 0 ? performance.now() : null;
    if (this.pauses > 0) this.tell(null, this.limit);
    else if (this.running) this.tell(this.limit - this.spent, this.limit);
    else this.tell(BETWEEN_SECONDS, BETWEEN_SECONDS);
  }

  /**
   * Pyodide polls element 0 of its interrupt buffer, so a getter raises KeyboardInterrupt on time
   * with no SharedArrayBuffer, and so with no special headers. It fires once: the clean-up that
   * follows must not be interrupted.
   */
  interruptBuffer(): Uint8Array {
    const poll = (): number => {
      if (this.expired || this.since === null || this.elapsed() <= this.limit) return 0;
      this.expired = true;
      return SIGINT;
    };
    return Object.defineProperty({}, 0, { get: poll, set: () => {} }) as Uint8Array;
  }
}
