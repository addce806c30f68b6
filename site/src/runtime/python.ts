/** Boots Pyodide and the harness, and serves jobs. The same in a browser's worker and in Node's. */

import { Clock } from "./clock";
import { crashed, timedOut } from "./faults";
import { createHost } from "./host";
import { fromScratch, fromSnapshot, type Platform } from "./interpreter";
import type { FromWorker, Manifest, ToWorker } from "./messages";

const MEMORY_LIMIT = 2 ** 30;
const PAGE = 2 ** 16;

/** Makes endless allocation a MemoryError, before the browser kills the whole tab. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE > MEMORY_LIMIT) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

type Send = (message: FromWorker) => void;
type Serve = (message: ToWorker) => void;

async function boot(
  platform: Platform,
  manifestName: string,
  hashSeed: number,
  send: Send,
): Promise<Serve> {
  limitMemory();
  const manifest: Manifest = JSON.parse(
    new TextDecoder().decode(await platform.read(manifestName)),
  );
  const { pyodide, linked } = await (hashSeed === 0
    ? fromSnapshot(platform, manifest)
    : fromScratch(platform, manifest, hashSeed));
  for (const set of [pyodide.setStdout, pyodide.setStderr]) set({ write: (bytes) => bytes.length });

  const { module } = linked;
  const clock = new Clock((left, limit) => send({ type: "clock", left, limit }));
  const host = createHost(module, clock, platform.readNow, send);
  const onDemand = Object.entries(manifest.onDemand).flatMap(([pack, names]) =>
    names.map((name) => [name, pack]),
  );
  const harness = pyodide
    .pyimport("etude_harness.jobs")
    .Harness(host, JSON.stringify(Object.fromEntries(onDemand)));
  const handle: (bundle: string, job: string) => string = harness.handle.copy();
  pyodide.setInterruptBuffer(clock.interruptBuffer());

  return ({ bundle, job }) => {
    clock.expired = false;
    try {
      send({ type: "done", ...JSON.parse(handle(bundle, job)), heap: module.HEAPU8.length });
    } catch (error) {
      send({ type: "died", fault: clock.expired ? timedOut(clock.limit) : crashed(error) });
    }
  };
}

/** Boots, and gives the worker's message handler. No job comes before `ready` is sent. */
export function serve(platform: Platform, manifest: string, send: Send, hashSeed = 0): Serve {
  // Pyodide logs a crash at length. The client is told of it, and tells the learner.
  console.error = console.warn = () => {};
  let run: Serve | undefined;
  boot(platform, manifest, hashSeed, send).then(
    (ready) => {
      run = ready;
      send({ type: "ready" });
    },
    (error) => send({ type: "failed", message: String(error?.message ?? error) }),
  );
  return (message) => run?.(message);
}
