/** One page's hold on the work for one problem. */

import { type Attempt, after, type Work, withAttempt } from "./record";
import type { Obstacle, Shelf } from "./shelf";

export class Notebook {
  /** The stored draft as this page last knew it. A different one is another tab's. */
  private base: string | null;

  constructor(
    private readonly shelf: Shelf,
    private readonly slug: string,
    private readonly saved: () => void,
  ) {
    this.base = this.work.draft;
  }

  get work(): Work {
    return this.shelf.read(this.slug);
  }

  get obstacle(): Obstacle | undefined {
    return this.shelf.obstacles.get(this.slug) ?? this.shelf.obstacles.get("");
  }

  /** The draft that another tab has stored since this page last read or wrote it. */
  get foreignDraft(): string | null {
    const { draft } = this.work;
    return draft === this.base ? null : draft;
  }

  private write(work: Work): void {
    this.shelf.write(this.slug, work);
    this.saved();
  }

  /** Returns whether another tab's draft had to move into the history. */
  saveDraft(draft: string): boolean {
    const foreign = this.foreignDraft;
    const displaced = foreign !== null && foreign !== draft;
    const work = displaced ? withAttempt(this.work, "tab", foreign) : this.work;
    this.base = draft;
    this.write({ ...work, draft, edited: after(work.edited) });
    return displaced;
  }

  keep(reason: Attempt["reason"], code: string): void {
    this.write(withAttempt(this.work, reason, code));
  }

  keepPass(code: string, testsHash: string): void {
    const work = withAttempt(this.work, "passed", code);
    this.write({ ...work, passed: [...new Set([...work.passed, testsHash])] });
  }

  noteHints(opened: number): void {
    this.write({ ...this.work, hints: Math.max(opened, this.work.hints) });
  }

  noteSolution(): void {
    this.write({ ...this.work, solutionOpened: true });
  }

  setAsideDamaged(): void {
    this.shelf.setAside(this.slug);
    this.saved();
  }
}
