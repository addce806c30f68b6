/**
 * Python's memory once pytest and NumPy are imported: saved at build time, put back in each worker.
 *
 * Pyodide's own snapshots cannot hold NumPy, whose libraries would load at other addresses. Here
 * they are linked before the interpreter runs, where every engine gives them the same places.
 */

import type { Emscripten } from "./emscripten";
import { type Compressed, pieces } from "./packs";

/** All of a snapshot but the memory's bytes. */
export interface Layout {
  memorySize: number;
  tableSize: number;
  /** The path of each library that Python has opened, by its handle. */
  handles: Record<string, string>;
  objects: unknown;
}

/** The module as linking leaves it, which depends on its WebAssembly files alone. */
export interface Linked {
  module: Emscripten;
  tableSize: number;
  /** Its memory below the stack, and above it. Snapshots are stored as the XOR with these. */
  regions: { start: number; bytes: Uint8Array }[];
}

/** Engines with WebAssembly GC have one more entry in the table, which must move nothing. */
const TABLE_ALIGNMENT = 1024;

const heapEnd = (module: Emscripten): number =>
  module.HEAPU32[module._emscripten_get_sbrk_ptr() / 4] as number;

const spans = (module: Emscripten): [number, number][] => [
  [0, module.___stack_low],
  [module.___stack_high, heapEnd(module)],
];

function xor(target: Uint8Array, mask: Uint8Array): void {
  const from = new Int32Array(mask.buffer);
  const to = new Int32Array(target.buffer, target.byteOffset, from.length);
  for (let i = 0; i < from.length; i++) to[i] = (to[i] as number) ^ (from[i] as number);
}

/** Call before the module's constructors run. `libraries` are by path, always in one order. */
export async function link(
  module: Emscripten,
  libraries: [string, WebAssembly.Module][],
): Promise<Linked> {
  const table = module.wasmTable;
  table.grow(TABLE_ALIGNMENT - (table.length % TABLE_ALIGNMENT));
  for (const [path, library] of libraries) {
    const exports = await module.loadWebAssemblyModule(library, { loadAsync: true }, path, {});
    module.preloadedWasm[path] = exports;
  }
  const regions = spans(module).map(([start, end]) => ({
    start,
    bytes: module.HEAPU8.slice(start, end),
  }));
  return { module, tableSize: table.length, regions };
}

export function capture({ module, tableSize, regions }: Linked): [Layout, Uint8Array[]] {
  // Open files and function pointers live outside the memory, so they would be left dangling.
  const open = module.FS.streams.slice(3).find(Boolean);
  if (open) throw new Error(`${open.path} is open, and a snapshot cannot hold that.`);
  for (let entry = tableSize; entry < module.wasmTable.length; entry++) {
    if (module.wasmTable.get(entry)) throw new Error("A snapshot cannot hold a new function.");
  }
  const opened = Object.entries(module.LDSO.loadedLibsByHandle).filter(([handle]) => +handle);
  const layout = {
    memorySize: module.HEAPU8.length,
    tableSize,
    handles: Object.fromEntries(opened.map(([handle, { name }]) => [handle, name])),
    objects: module.API.serializeHiwireState(),
  };
  const memory = spans(module).map(([start, end]) => module.HEAPU8.slice(start, end));
  for (const [index, { bytes }] of regions.entries()) xor(memory[index] as Uint8Array, bytes);
  return [layout, memory];
}

/** Call in place of the module's `main`. */
export function restore(linked: Linked, layout: Layout, memory: Compressed[]): void {
  const { module, tableSize, regions } = linked;
  if (tableSize !== layout.tableSize) throw new Error("NumPy was linked at another address.");
  module.growMemory(layout.memorySize);
  for (const [index, { start, bytes }] of regions.entries()) {
    let end = start;
    for (const piece of pieces(memory[index] as Compressed)) {
      module.HEAPU8.set(piece, end);
      end += piece.length;
    }
    xor(module.HEAPU8.subarray(start), bytes);
  }
  for (const [handle, path] of Object.entries(layout.handles)) {
    module.loadDynamicLibrary(path, {}, {}, Number(handle));
  }
  // Pyodide calls this next, and joins Python to its JavaScript objects again.
  module.API.restoreSnapshot = () => layout.objects;
}
