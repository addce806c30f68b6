/** Starts Pyodide with pytest and NumPy imported: from the snapshot, or from scratch to make it. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { CreateEmscripten, Emscripten } from "./emscripten";
import type { Ingredients, Manifest } from "./messages";
import { type Compressed, decoderReady, type Files, readPack, writeFiles } from "./packs";
import { type Linked, link, restore } from "./snapshot";

export type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** How one kind of worker gets at the runtime's files. */
export interface Platform {
  read(name: string): Promise<Uint8Array>;
  /** Blocks, as Python's `import` cannot wait for a promise. */
  readNow(name: string): Uint8Array;
  /** Pyodide's script. */
  script(files: Ingredients): Promise<CreateEmscripten>;
  /** `loadPyodide`, with an empty zip for a standard library: ours is in the packs. */
  load(files: Ingredients, options: PyodideOptions): Promise<PyodideAPI>;
}

export interface Started {
  pyodide: PyodideAPI;
  linked: Linked;
}

const STDLIB = `/lib/python${info.python.split(".", 2).join(".")}`;

export async function fetchFile(platform: Platform, name: string): Promise<Compressed> {
  const [bytes] = await Promise.all([platform.read(name), decoderReady()]);
  return { name, bytes };
}

/** Takes the libraries out of `files`. Python only needs to find their names there. */
function compileLibraries(files: Files): Promise<[string, WebAssembly.Module][]> {
  const paths = Object.keys(files).filter((path) => path.endsWith(".so"));
  const compile = async (path: string): Promise<[string, WebAssembly.Module]> => {
    const compiling = WebAssembly.compile(files[path] as BufferSource);
    files[path] = new Uint8Array(1);
    return [`/${path}`, await compiling];
  };
  return Promise.all(paths.map(compile));
}

/** `afterLinking` gets the module once its constructors, and any `main`, have run. */
async function start(
  platform: Platform,
  ingredients: Ingredients,
  options: PyodideOptions,
  afterLinking: (linked: Linked) => Promise<void> = async () => {},
): Promise<Started> {
  const { promise: failed, reject } = rejectable();
  const complaints: string[] = [];
  const script = platform.script(ingredients);
  let linked!: Linked;

  const create: CreateEmscripten = async (settings) => {
    settings.preRun.push((module: Emscripten) => {
      module.addRunDependency("link");
      libraries
        .then(async (compiled) => {
          linked = await link(module, compiled);
          module.removeRunDependency("link");
        })
        .catch(reject);
    });
    const module = await (await script)(settings);
    await afterLinking(linked);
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
  const files = fetchFile(platform, ingredients.linked).then(readPack);
  const libraries = files.then(compileLibraries);
  const [pyodide] = await Promise.race([Promise.all([loading, libraries, script]), failed]).catch(
    (error) => {
      throw new Error([error?.message ?? error, ...complaints].join("\n"));
    },
  );
  writeFiles(pyodide.FS, await files);
  return { pyodide, linked };
}

function rejectable(): { promise: Promise<never>; reject(error: unknown): void } {
  let reject!: (error: unknown) => void;
  const promise = new Promise<never>((_, fail) => {
    reject = fail;
  });
  return { promise, reject };
}

export async function fromSnapshot(platform: Platform, manifest: Manifest): Promise<Started> {
  // Any snapshot makes Pyodide skip Python's start. `restore` puts the real one in its place.
  const starting = start(platform, manifest, { _loadSnapshot: new Uint8Array() }, async (linked) =>
    restore(linked, manifest.layout, await memory),
  );
  const memory = Promise.all(manifest.memory.map((name) => fetchFile(platform, name)));
  return (await Promise.all([starting, memory]))[0];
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
