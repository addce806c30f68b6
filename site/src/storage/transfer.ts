/** The export file: all of a learner's work on one site. */

import * as v from "valibot";
import { FORMAT, isNewer, type Work, WorkSchema } from "./record";

const MOST_CHARACTERS = 20_000_000;

const Marked = v.object({ etude: v.literal("work") });
// Not v.record, which drops keys such as `prototype` that are fair slugs.
const Problems = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
const Envelope = v.object({ format: v.literal(FORMAT), problems: Problems });

export function writeExport(
  site: string,
  problems: Map<string, Work>,
  unreadable: Map<string, string>,
): string {
  const file = {
    etude: "work",
    format: FORMAT,
    site,
    exported: new Date().toISOString(),
    problems: Object.fromEntries(problems),
    ...(unreadable.size > 0 && { unreadable: Object.fromEntries(unreadable) }),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function refuse(reason: string): never {
  throw new Error(`${reason} Nothing was imported.`);
}

function validated<S extends v.GenericSchema>(schema: S, value: unknown, path: string[]) {
  if (isNewer(value)) refuse("This file comes from a newer version of the site.");
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const place = [...path, v.getDotPath(result.issues[0])].filter(Boolean).join(".");
  return refuse(`This export is damaged: ${place} is missing or wrong.`);
}

/** Checks the whole file before anything is stored. Throws an Error that a learner can read. */
export function readExport(text: string): Map<string, Work> {
  if (text.length > MOST_CHARACTERS) refuse("This file is over 20 MB, too large to be an export.");
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    refuse("This file is not an export of your work: it is not valid JSON.");
  }
  if (!v.is(Marked, file)) refuse("This file is not an export of your work.");
  const entries = Object.entries(validated(Envelope, file, []).problems);
  return new Map(
    entries.map(([slug, work]) => [slug, validated(WorkSchema, work, ["problems", slug])]),
  );
}
