/** The stored work on one problem, and pure functions over it. docs/storage.md is the reference. */

import * as v from "valibot";

export const FORMAT = 1;
const MOST_ATTEMPTS = 30;
const MOST_HISTORY_CHARACTERS = 60_000;
const LAST_DATE = 8.64e15;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(LAST_DATE / 2));

const AttemptSchema = v.object({
  id: v.string(),
  at: Time,
  reason: v.picklist([
    ...(["passed", "failed", "error", "timeout", "stopped"] as const),
    ...(["reset", "restore", "merge", "tab"] as const),
  ]),
  code: v.string(),
});

export const WorkSchema = v.object({
  format: v.literal(FORMAT),
  revision: Count,
  draft: v.nullable(v.string()),
  edited: Time,
  attempts: v.array(AttemptSchema),
  hints: Count,
  solutionOpened: v.boolean(),
  passed: v.array(v.string()),
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;
export type Work = v.InferOutput<typeof WorkSchema>;

export const BLANK: Work = {
  format: FORMAT,
  revision: 0,
  draft: null,
  edited: 0,
  attempts: [],
  hints: 0,
  solutionOpened: false,
  passed: [],
};

export function isNewer(value: unknown): boolean {
  return v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), value);
}

export function parseWork(text: string): Work | "newer" | "damaged" {
  try {
    const value: unknown = JSON.parse(text);
    return isNewer(value) ? "newer" : v.parse(WorkSchema, value);
  } catch {
    return "damaged";
  }
}

/** Now, unless a wrong clock here or elsewhere has already dated something later. */
export const after = (time: number): number => Math.max(Date.now(), time + 1);

const newestFirst = (a: Attempt, b: Attempt) => b.at - a.at || (a.id < b.id ? -1 : 1);

/** The newest attempt and the last pass stay whatever their size. */
function bounded(attempts: Attempt[]): Attempt[] {
  const sorted = attempts.toSorted(newestFirst);
  const always = new Set([sorted[0], sorted.find(({ reason }) => reason === "passed")]);
  always.delete(undefined);
  let places = MOST_ATTEMPTS - always.size;
  let room = MOST_HISTORY_CHARACTERS;
  return sorted.filter((attempt) => {
    if (always.has(attempt)) return true;
    if (places === 0 || attempt.code.length > room) return false;
    places -= 1;
    room -= attempt.code.length;
    return true;
  });
}

/** A repeat of the newest attempt replaces it, so that pressing Run tests evicts nothing. */
export function withAttempt(work: Work, reason: Attempt["reason"], code: string): Work {
  const newest = work.attempts[0];
  const at = after(newest?.at ?? 0);
  const repeat = newest?.reason === reason && newest.code === code;
  const attempt = { id: `${at}-${Math.random().toString(36).slice(2, 10)}`, at, reason, code };
  return { ...work, attempts: bounded([attempt, ...work.attempts.slice(repeat ? 1 : 0)]) };
}

/** The newer draft wins and the other goes into the history. Merging again changes nothing. */
export function merge(ours: Work, theirs: Work): Work {
  const theirsWins = theirs.draft !== null && (ours.draft === null || theirs.edited > ours.edited);
  const [winner, loser] = theirsWins ? [theirs, ours] : [ours, theirs];
  const byId = new Map([...theirs.attempts, ...ours.attempts].map((each) => [each.id, each]));
  const attempts = [...byId.values()].sort(newestFirst);
  const merged: Work = {
    ...ours,
    draft: winner.draft,
    edited: winner.edited,
    attempts: bounded(attempts),
    hints: Math.max(ours.hints, theirs.hints),
    solutionOpened: ours.solutionOpened || theirs.solutionOpened,
    passed: [...new Set([...ours.passed, ...theirs.passed])],
  };
  const { draft } = loser;
  if (draft === null || draft === winner.draft) return merged;
  const kept = merged.attempts.some(({ reason, code }) => reason === "merge" && code === draft);
  // Bounded in one step, or a second merge could find room for what this one dropped.
  return kept ? merged : withAttempt({ ...merged, attempts }, "merge", draft);
}
