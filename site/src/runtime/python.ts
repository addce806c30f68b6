/** Boots Pyodide and the harness, and serves jobs. The same in a browser's worker and in Node's. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { Clock } from "./clock";
import { crashed, timedOut } from "./faults";
import { createHost, interpreterOf, writePack } from "./host";
import type { FromWorker, Manifest, ToWorker } from "./messages";

export type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** How one kind of worker gets at the runtime's files. */
export interface Platform {
  manifest(): Promise<Manifest>;
  /** A gzipped file, inflated. */
  inflated(name: string): Promise<Uint8Array>;
  /** Blocks, as Python's `import` cannot wait for a promise. */
  bytesNow(name: string): Uint8Array;
  load(manifest: Manifest, options: PyodideOptions): Promise<PyodideAPI>;
}

const MEMORY_LIMIT = 2 ** 30;
const PAGE = 2 ** 16;
const STDLIB = `/lib/python${info.python.split(".", 2).join(".")}`;

/** Makes endless allocation a MemoryError, before the browser kills the whole tab. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE > MEMORY_LIMIT) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

type Send = (message: FromWorker) => void;
type Serve = (bundle: string, job: string) => void;

async function boot(platform: Platform, hashSeed: number, send: Send): Promise<Serve> {
  limitMemory();
  const manifest = await platform.manifest();
  const bootPack = platform.inflated(manifest.boot);
  let packs: Promise<Uint8Array[]> | undefined;
  const complaints: string[] = [];
  const loading = platform.load(manifest, {
    lockFileContents: { info, packages: {} } as PyodideOptions["lockFileContents"] & object,
    env: { PYTHONHASHSEED: String(hashSeed), PYTHONPATH: STDLIB },
    // Python's own streams are the harness's. Only raw writes to a descriptor come here.
    stdin: () => null,
    stdout: () => {},
    stderr: (line) => complaints.push(line),
    async fsInit(fs) {
      // A failed download is reported below. Inside Pyodide it would only hang.
      writePack(fs, await bootPack.catch(() => new Promise<never>(() => {})), "");
      // Imports make many lasting objects and no garbage. The harness turns collection on again.
      fs.writeFile(`${STDLIB}/sitecustomize.py`, "import gc; gc.disable()");
      // The interpreter has had the connection to itself. The rest arrives while it starts.
      packs = Promise.all(manifest.packs.map((name) => platform.inflated(name)));
      packs.catch(() => {});
    },
  });
  const [pyodide] = await Promise.all([loading, bootPack]).catch((error) => {
    throw new Error([error?.message ?? error, ...complaints].join("\n"));
  });
  for (const zip of (await packs) ?? []) writePack(pyodide.FS, zip, "");
  for (const set of [pyodide.setStdout, pyodide.setStderr]) set({ write: (bytes) => bytes.length });

  // In WebKit the host and NumPy, which compile WebAssembly, wait for a compiler thread that is
  // still optimising the interpreter. pytest is pure Python, so it fills some of that wait.
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import pytest");

  const clock = new Clock((left, limit) => send({ type: "clock", left, limit }));
  const host = createHost(pyodide, clock, platform.bytesNow, send);
  const onDemand = Object.entries(manifest.onDemand).flatMap(([pack, modules]) =>
    modules.map((module) => [module, pack]),
  );
  const harness = pyodide
    .pyimport("etude_harness.jobs")
    .Harness(host, JSON.stringify(Object.fromEntries(onDemand)));
  const handle: (bundle: string, job: string) => string = harness.handle.copy();
  pyodide.setInterruptBuffer(clock.interruptBuffer());
  const interpreter = interpreterOf(pyodide);

  return (bundle, job) => {
    clock.expired = false;
    try {
      send({ type: "done", ...JSON.parse(handle(bundle, job)), heap: interpreter.HEAPU8.length });
    } catch (error) {
      send({ type: "died", fault: clock.expired ? timedOut(clock.limit) : crashed(error) });
    }
  };
}

/** Gives the worker's message handler. */
export function serve(
  platformAt: (base: string, manifest: string) => Platform,
  send: Send,
  hashSeed = 0,
): (message: ToWorker) => void {
  // Pyodide logs a crash at length. The client is told of it, and tells the learner.
  console.error = console.warn = () => {};
  let run: Serve | undefined;
  return (message) => {
    if (message.type === "job") return run?.(message.bundle, message.job);
    boot(platformAt(message.base, message.manifest), hashSeed, send).then(
      (ready) => {
        run = ready;
        send({ type: "ready" });
      },
      (error) => send({ type: "failed", message: String(error?.message ?? error) }),
    );
  };
}
