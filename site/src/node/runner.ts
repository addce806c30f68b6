/**
 * The page's runtime under Node, for `build`, `check` and `grade`: one job a line on stdin, one
 * result a line on stdout. Arguments: the assets' folder, the manifest, Pyodide's folder, a hash seed.
 */

import { createInterface } from "node:readline";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { RuntimeClient } from "../runtime/client";
import type { FromWorker, Spawn } from "../runtime/messages";
import { serve } from "../runtime/python";
import { onDisk } from "./platform";

/** No deeper than a worker's in Chromium, so that code which crashes the page crashes here. */
const STACK_MB = 0.75;

function work([assets = "", manifest = "", pyodide = "", hashSeed]: string[]): void {
  const send = (message: FromWorker) => parentPort?.postMessage(message);
  parentPort?.on("message", serve(onDisk(assets, pyodide), manifest, send, Number(hashSeed)));
}

async function main(workerData: string[]): Promise<void> {
  const spawn: Spawn = (receive) => {
    const thread = new Worker(new URL(import.meta.url), {
      workerData,
      resourceLimits: { stackSizeMb: STACK_MB },
      // Nothing that the worker prints may reach stdout, where the results are.
      stdout: true,
      stderr: true,
    });
    thread.on("message", receive);
    thread.on("error", (error) => receive({ type: "failed", message: error.message }));
    thread.on("exit", (status) => receive({ type: "failed", message: `exit(${status})` }));
    return { post: (message) => thread.postMessage(message), terminate: () => thread.terminate() };
  };
  const client = new RuntimeClient(spawn);
  client.onState((state) => {
    if (state !== "failed") return;
    process.stderr.write(client.error);
    process.exit(1);
  });
  client.start();
  for await (const line of createInterface({ input: process.stdin })) {
    const { bundle, job } = JSON.parse(line);
    process.stdout.write(`${JSON.stringify(await client.submit(bundle, job))}\n`);
  }
  process.exit(0);
}

if (isMainThread) await main(process.argv.slice(2));
else work(workerData);
