/** A learner's work on one site. */

import { Notebook } from "./notebook";
import { BLANK, merge, type Work } from "./record";
import { type Obstacle, Shelf } from "./shelf";
import { readExport, writeExport } from "./transfer";

export type { Attempt } from "./record";
export type { Notebook };
export type Progress = "new" | "started" | "solved" | "solved-older";

export interface ProblemIdentity {
  slug: string;
  aliases: readonly string[];
  testsHash: string;
}

function explain(slug: string, obstacle: Obstacle): string {
  const advice = "Export your work from the home page before you close this tab.";
  return {
    blocked: `This page cannot save your work: the browser blocks its storage. ${advice}`,
    full: `This page cannot save your work: the browser's storage is full. ${advice}`,
    damaged: `This page cannot save your work on ${slug}: its stored record is damaged, and is left as it is.`,
    newer: `This page cannot save your work on ${slug}: a newer version of the site stored it. Reload the page.`,
  }[obstacle];
}

const problemsIn = (count: number) => `${count} ${count === 1 ? "problem" : "problems"}`;

export class WorkStore {
  private readonly shelf: Shelf;
  private readonly listeners = new Set<() => void>();
  private askedToPersist = false;

  constructor(private readonly siteKey: string) {
    this.shelf = new Shelf(`etude:${siteKey}:`);
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(`${this.shelf.prefix}work:`)) this.notify();
    });
  }

  /** Why work cannot be saved, in whole sentences. */
  get trouble(): string | null {
    const latest = [...this.shelf.obstacles].at(-1);
    return latest ? explain(...latest) : null;
  }

  /** Hears of every change, from this tab or another. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private saved(): void {
    if (!this.askedToPersist) {
      this.askedToPersist = true;
      // Absent on plain http. A refusal changes nothing that the learner could act on.
      navigator.storage?.persist?.().catch(() => {});
    }
    this.notify();
  }

  /** Reading is how a damaged record comes to light, and listeners must hear of that. */
  private read(slug: string): Work {
    const before = this.shelf.obstacles.get(slug);
    const work = this.shelf.read(slug);
    if (this.shelf.obstacles.get(slug) !== before) queueMicrotask(() => this.notify());
    return work;
  }

  progress({ slug, aliases, testsHash }: ProblemIdentity): Progress {
    const records = [slug, ...aliases].map((name) => this.read(name));
    const passed = records.flatMap((work) => work.passed);
    if (passed.length > 0) return passed.includes(testsHash) ? "solved" : "solved-older";
    const started = records.some((work) => work.draft !== null || work.attempts.length > 0);
    return started ? "started" : "new";
  }

  /** Newest first. May hold former slugs, and those of problems that are gone. */
  lastEdited(): string[] {
    const drafts = [...this.everything()].filter(([, work]) => work.draft !== null);
    return drafts.sort(([, a], [, b]) => b.edited - a.edited).map(([slug]) => slug);
  }

  private everything(): Map<string, Work> {
    const all = this.shelf.slugs().map((slug) => [slug, this.read(slug)] as const);
    return new Map(all.filter(([, work]) => work !== BLANK));
  }

  /** Work stored under the problem's former slugs moves to its present one. */
  open({ slug, aliases }: ProblemIdentity): Notebook {
    for (const alias of aliases) {
      const former = this.read(alias);
      if (former !== BLANK && this.shelf.write(slug, merge(this.read(slug), former))) {
        this.shelf.forget(alias);
      }
    }
    const notebook = new Notebook(this.shelf, slug, () => this.saved());
    this.notify();
    return notebook;
  }

  preference(name: string): string | null {
    return this.shelf.get(`preference:${name}`);
  }

  setPreference(name: string, value: string): void {
    this.shelf.put(`preference:${name}`, "", value);
    this.notify();
  }

  exportAll(): string {
    return writeExport(this.siteKey, this.everything(), this.shelf.unreadable());
  }

  /** Throws an Error that a learner can read, having changed nothing. */
  importAll(text: string): { message: string } {
    let changed = 0;
    let unsaved = 0;
    for (const [slug, theirs] of readExport(text)) {
      const ours = this.read(slug);
      const merged = merge(ours, theirs);
      if (JSON.stringify(merged) === JSON.stringify(ours)) continue;
      changed += 1;
      if (!this.shelf.write(slug, merged)) unsaved += 1;
    }
    this.saved();
    if (changed === 0)
      return { message: "Nothing changed: all the work in this file is already here." };
    const warning = unsaved ? ` ${problemsIn(unsaved)} could not be saved, so keep the file.` : "";
    return { message: `Imported work on ${problemsIn(changed)}.${warning}` };
  }
}

/** `siteKey` keeps sites on one host apart: the site's `id`, or else its root path. */
export const openStore = (siteKey: string): WorkStore => new WorkStore(siteKey);
