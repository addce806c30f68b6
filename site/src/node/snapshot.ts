/**
 * Makes the snapshot. Arguments: the assets' folder, Pyodide's, and one that holds ingredients.json
 * and gets layout.json and memory-*.
 */

import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromScratch } from "../runtime/interpreter";
import { capture } from "../runtime/snapshot";
import { onDisk } from "./platform";

// Every machine must make the same bytes, or each deployment would be a new download.
process.env.TZ = "UTC";
Object.defineProperty(globalThis, "navigator", { value: { userAgent: "Etude" } });
for (const newer of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, newer);
Date.now = performance.now = () => 0;
crypto.randomFillSync = <T extends NodeJS.ArrayBufferView>(view: T): T => {
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength).fill(0);
  return view;
};

const [assets = "", pyodide = "", folder = ""] = process.argv.slice(2);
const ingredients = JSON.parse(readFileSync(join(folder, "ingredients.json"), "utf8"));
const { linked } = await fromScratch(onDisk(assets, pyodide), ingredients, 0, true);
const [layout, memory] = capture(linked);
writeFileSync(join(folder, "layout.json"), JSON.stringify(layout));
for (const [index, bytes] of memory.entries())
  writeFileSync(join(folder, `memory-${index}`), bytes);
