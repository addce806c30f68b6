/** Marks links to problems with how far the learner has got. */

import type { Progress, WorkStore } from "../storage";

const NOTES: Record<Progress, string> = {
  new: "",
  started: "started",
  solved: "solved",
  "solved-older": "solved on older tests",
};

export const isSolved = (progress: Progress) => progress.startsWith("solved");

/** The problem's slug, then its former ones. */
export function slugsOf({ dataset }: HTMLElement): string[] {
  return `${dataset.problem} ${dataset.aliases}`.split(" ").filter(Boolean);
}

/** `link` has the attributes of the `identity` macro in parts.html. */
export function markProgress(link: HTMLElement, store: WorkStore): Progress {
  const [slug = "", ...aliases] = slugsOf(link);
  const progress = store.progress({ slug, aliases, testsHash: link.dataset.hash ?? "" });
  if (link.dataset.progress !== progress) {
    link.dataset.progress = progress;
    link.querySelector("[data-progress-note]")?.replaceChildren(` ${NOTES[progress]}`);
  }
  return progress;
}
