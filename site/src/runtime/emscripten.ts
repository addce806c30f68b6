/** What Etude uses of Pyodide's Emscripten module. None of it is public, so Pyodide is pinned. */

import type { PyodideAPI } from "pyodide";

export type FileSystem = PyodideAPI["FS"];

export interface Emscripten {
  FS: FileSystem & { streams: ({ path: string } | null)[] };
  API: {
    /** Runs Python without handing it any JavaScript object. Gives a status and stderr. */
    rawRun(source: string): [number, string];
    /** The JavaScript objects that Python holds, as JSON can carry them. */
    serializeHiwireState(): unknown;
    restoreSnapshot(): unknown;
  };
  addRunDependency(name: string): void;
  removeRunDependency(name: string): void;

  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  ___stack_low: number;
  ___stack_high: number;
  _emscripten_get_sbrk_ptr(): number;
  growMemory(bytes: number): void;

  wasmTable: WebAssembly.Table;
  addFunction(callback: (...values: number[]) => number, signature: string): number;
  GOT: Record<string, { value: number }>;
  LDSO: { loadedLibsByHandle: Record<string, { name: string }> };
  preloadedWasm: Record<string, unknown>;
  loadWebAssemblyModule(
    library: WebAssembly.Module,
    flags: { loadAsync: true },
    path: string,
    scope: object,
  ): Promise<unknown>;
  loadDynamicLibrary(path: string, flags: object, scope: object, handle: number): void;

  _PyDict_AddWatcher(callback: number): number;
  _PyDict_Watch(watcher: number, dict: number): number;
}

export type CreateEmscripten = (settings: {
  preRun: ((module: Emscripten) => void)[];
}) => Promise<Emscripten>;
