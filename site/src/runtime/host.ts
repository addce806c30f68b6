/** `Host` of harness/etude_harness/protocol.py: what the harness needs of JavaScript. */

import { gunzipSync, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Clock } from "./clock";
import type { FromWorker } from "./messages";

/** The parts of Emscripten's module that are used here; the last two are CPython's C API. */
export interface Interpreter {
  HEAPU8: Uint8Array;
  addFunction(callback: (event: number, dict: number) => number, signature: string): number;
  _PyDict_AddWatcher(callback: number): number;
  _PyDict_Watch(watcher: number, dict: number): number;
}

export const interpreterOf = (pyodide: PyodideAPI): Interpreter =>
  (pyodide as unknown as { _module: Interpreter })._module;

export function writePack(fs: PyodideAPI["FS"], zip: Uint8Array, folder: string): void {
  const made = new Set<string>();
  for (const [name, content] of Object.entries(unzipSync(zip))) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) fs.mkdirTree(parent);
    made.add(parent);
    fs.writeFile(path, content, { canOwn: true } as object);
  }
}

export function createHost(
  pyodide: PyodideAPI,
  clock: Clock,
  bytesNow: (name: string) => Uint8Array,
  send: (message: FromWorker) => void,
): object {
  const interpreter = interpreterOf(pyodide);
  const written = new Set<number>();
  const onWrite = (_event: number, dict: number): number => {
    written.add(dict >>> 0);
    return 0;
  };
  const watcher = interpreter._PyDict_AddWatcher(interpreter.addFunction(onWrite, "iiiii"));

  return {
    emit: (event: string) => send({ type: "test", test: JSON.parse(event) }),
    start_clock: (seconds: number) => clock.start(seconds),
    stop_clock: () => clock.stop(),
    pause_clock: () => clock.pause(),
    resume_clock: () => clock.resume(),
    elapsed: () => clock.elapsed(),

    watch_dicts(addresses: string): void {
      for (const address of addresses.split(" ")) {
        if (address) interpreter._PyDict_Watch(watcher, Number(address));
      }
    },

    written_dicts(): string {
      const addresses = [...written].join(" ");
      written.clear();
      return addresses;
    },

    unpack(asset: string, folder: string): string {
      clock.pause();
      try {
        writePack(pyodide.FS, gunzipSync(bytesNow(asset)), folder);
        return "";
      } catch (error) {
        return error instanceof Error ? error.message : String(error);
      } finally {
        clock.resume();
      }
    },
  };
}
