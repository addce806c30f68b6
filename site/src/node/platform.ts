/** The runtime's files as Node gets them: from the cache, and Pyodide's own from its package. */

import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import type { Platform } from "../runtime/interpreter";

export function onDisk(assets: string, pyodide: string): Platform {
  const readNow = (name: string): Uint8Array => readFileSync(join(assets, name));
  const script = pathToFileURL(join(pyodide, "pyodide.asm.mjs")).href;
  return {
    read: async (name) => readNow(name),
    readNow,
    script: async () => (await import(script)).default,
    load: (_, options) => loadPyodide({ ...options, indexURL: pyodide, stdLibURL: devNull }),
  };
}
