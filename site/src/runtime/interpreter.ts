/** Starts Pyodide with pytest and NumPy imported: from the snapshot, or from scratch to make it. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { CreateEmscripten, Emscripten } from "./emscripten";
import { type Linked, link } from "./linking";
import type { Ingredients, Manifest } from "./messages";
import { type Compressed, decoderReady, type Files, readPack, writeFiles } from "./packs";
import { restore } from "./snapshot";

export type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** How one kind of worker gets at the runtime's files. */
export interface Platform {
  read(name: string): Promise<Uint8Array>;
  /** Blocks, as Python's `import` cannot wait for a promise. */
  readNow(name: string): Uint8Array;
  /** Pyodide's script. */
  script(files: Ingredients): Promise<CreateEmscripten>;
  /** `loadPyodide`, with no standard library: ours is in the snapshot and the packs. */
  load(files: Ingredients, options: PyodideOptions): Promise<PyodideAPI>;
}

export interface Started {
  pyodide: PyodideAPI;
  linked: Linked;
}

const STDLIB = `/lib/python${info.python.split(".", 2).join(".")}`;

class Misfit extends Error {}

export async function fetchFile(platform: Platform, name: string): Promise<Compressed> {
  const [bytes] = await Promise.all([platform.read(name), decoderReady()]);
  return { name, bytes };
}

/** Leaves only their names in `files`, since `dlopen` would copy the content into the memory. */
function compileLibraries(files: Files): Promise<[string, WebAssembly.Module][]> {
  const paths = Object.keys(files).filter((path) => path.endsWith(".so"));
  const compile = async (path: string): Promise<[string, WebAssembly.Module]> => {
    const compiling = WebAssembly.compile(files[path] as BufferSource);
    files[path] = new Uint8Array(1);
    return [`/${path}`, await compiling];
  };
  return Promise.all(paths.map(compile));
}

/** `beforePyodide` gets the module once its constructors, and any `main`, have run. */
async function start(
  platform: Platform,
  ingredients: Ingredients,
  options: PyodideOptions,
  beforePyodide: (linked: Linked) => Promise<void> = async () => {},
): Promise<Started> {
  const complaints: string[] = [];
  const script = platform.script(ingredients);
  let linked!: Linked;

  const create: CreateEmscripten = async (settings) => {
    const linking = new Promise<Emscripten>((resolve) => {
      settings.preRun.push((module) => {
        module.addRunDependency("link");
        resolve(module);
      });
    }).then(async (module) => {
      linked = await link(module, await libraries);
      module.removeRunDependency("link");
    });
    const [module] = await Promise.all([(await script)(settings), linking]);
    await beforePyodide(linked);
    return module;
  };
  const loading = platform.load(ingredients, {
    ...options,
    lockFileContents: { info, packages: {} } as PyodideOptions["lockFileContents"] & object,
    createPyodideModule: create as unknown as PyodideOptions["createPyodideModule"] & object,
    // Python's own streams are the harness's. Only raw writes to a descriptor come here.
    stdin: () => null,
    stdout: () => {},
    stderr: (line) => complaints.push(line),
  });
  // Asked for after the interpreter, which has the longest way to go.
  const files = fetchFile(platform, ingredients.linked).then(readPack);
  const libraries = files.then(compileLibraries);
  const [pyodide] = await Promise.all([loading, libraries, script]).catch((error) => {
    if (error instanceof Misfit) throw error;
    throw new Error([error?.message ?? error, ...complaints].join("\n"));
  });
  writeFiles(pyodide.FS, await files);
  return { pyodide, linked };
}

/** An engine that links differently from Node cannot use the snapshot, and starts from scratch. */
export async function fromSnapshot(platform: Platform, manifest: Manifest): Promise<Started> {
  // Any snapshot makes Pyodide skip Python's start. `restore` puts the real one in its place.
  const options = { _loadSnapshot: new Uint8Array() };
  const starting = start(platform, manifest, options, async (linked) => {
    if (linked.addresses !== manifest.layout.addresses) throw new Misfit();
    restore(linked, manifest.layout, await memory);
  });
  const memory = Promise.all(manifest.memory.map((name) => fetchFile(platform, name)));
  try {
    return (await Promise.all([starting, memory]))[0];
  } catch (error) {
    if (error instanceof Misfit) return fromScratch(platform, manifest, 0);
    throw error;
  }
}

/** Slow, but the hash seed is open. Nothing of this machine may get into Python's memory. */
export async function fromScratch(
  platform: Platform,
  ingredients: Ingredients,
  hashSeed: number,
  toCapture = false,
): Promise<Started> {
  const modules = readPack(await fetchFile(platform, ingredients.imported));
  const started = await start(platform, ingredients, {
    _makeSnapshot: toCapture,
    _sysExecutable: "/python",
    env: { PYTHONHASHSEED: String(hashSeed), PYTHONPATH: STDLIB, LANG: "C.UTF-8" },
    fsInit: async (fs) => writeFiles(fs, modules),
  });
  const names = JSON.stringify(ingredients.onDemand[ingredients.imported]);
  const [status, stderr] = started.linked.module.API.rawRun(
    `__import__("importlib").invalidate_caches()\n` +
      `__import__("etude_harness.preparing").preparing.prepare(${names})`,
  );
  if (status) throw new Error(stderr);
  return started;
}
