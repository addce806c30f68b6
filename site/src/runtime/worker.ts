/** The browser's worker: fetches the runtime from the site itself. */

import { loadPyodide } from "pyodide";
import { type Platform, serve } from "./python";

function browser(base: string, manifestName: string): Platform {
  const url = (name: string): string => new URL(name, base).href;
  const download = globalThis.fetch.bind(globalThis);

  async function get(name: string): Promise<Response> {
    const response = await download(url(name)).catch(() => {
      throw new Error(`${name} could not be fetched. Check the connection.`);
    });
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    return response;
  }

  /** Files are gzipped at build time, since a host may not compress them. */
  async function inflate<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
    const body = (await get(name)).body?.pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return read(new Response(body, { headers })).catch((error) => {
      throw new Error(`${name} did not arrive whole, or this browser cannot run it (${error}).`);
    });
  }

  return {
    manifest: async () => (await get(manifestName)).json(),
    inflated: (name) => inflate(name, async (body) => new Uint8Array(await body.arrayBuffer())),

    bytesNow(name) {
      const request = new XMLHttpRequest();
      request.open("GET", url(name), false);
      request.responseType = "arraybuffer";
      try {
        request.send();
      } catch {
        throw new Error(`${name} could not be fetched. Check the connection.`);
      }
      if (request.status !== 200) {
        throw new Error(`The server answered ${request.status} for ${name}.`);
      }
      return new Uint8Array(request.response);
    },

    async load(manifest, options) {
      const compiled = inflate(manifest.wasm, (body) => WebAssembly.compileStreaming(body));
      // Pyodide has no setting for its WebAssembly file: it fetches a fixed name, and hangs if
      // that fails. So its fetch is answered here, and it is handed the module compiled above.
      globalThis.fetch = (input, init) =>
        String(input).endsWith("/pyodide.asm.wasm")
          ? Promise.resolve(new Response())
          : download(input, init);
      const instance = new Promise<never>((_, reject) => {
        WebAssembly.instantiateStreaming = async (_response, imports) => {
          const module = await compiled;
          const instantiating = WebAssembly.instantiate(module, imports);
          instantiating.catch(reject);
          return { module, instance: await instantiating };
        };
        compiled.catch(reject);
      });
      const stdLibURL = url(manifest.emptyZip);
      const loading = import(url(manifest.script)).then((script) =>
        loadPyodide({ ...options, indexURL: base, stdLibURL, createPyodideModule: script.default }),
      );
      return Promise.race([loading, instance]);
    },
  };
}

const receive = serve(browser, postMessage.bind(globalThis));
addEventListener("message", (event) => receive(event.data));
