/** The browser's worker: fetches the runtime from its own folder. Its name is the manifest's. */

import { loadPyodide } from "pyodide";
import { fetchFile, type Platform } from "./interpreter";
import { unifyFunctions } from "./linking";
import { decompress } from "./packs";
import { serve } from "./python";

const url = (name: string): string => new URL(name, import.meta.url).href;
const download = globalThis.fetch.bind(globalThis);

globalThis.fetch = async (input, init) => {
  // Pyodide fetches these by fixed names, and hangs if that fails. `load` supplies what they hold.
  if (/\/(pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(String(input))) return new Response();
  // The decoder fetches its own code from a data: address, which a host's policy may forbid.
  const inline = String(input).split("data:application/wasm;base64,")[1];
  if (inline) return new Response(Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0)));
  return download(input, init);
};

const platform: Platform = {
  async read(name) {
    const broken = (): never => {
      throw new Error(`${name} could not be fetched. Check the connection.`);
    };
    const response = await download(url(name)).catch(broken);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    return new Uint8Array(await response.arrayBuffer().catch(broken));
  },

  readNow(name) {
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

  script: async ({ script }) => (await import(url(script))).default,

  load({ wasm }, options) {
    const compiled = fetchFile(platform, wasm).then((file) =>
      WebAssembly.compile(decompress(file)).catch((error) => {
        throw new Error(`This browser cannot run Python (${error}).`);
      }),
    );
    // Pyodide has no setting for a compiled module, so it is handed this one here.
    const failed = new Promise<never>((_, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const module = await compiled;
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(reject);
        const instance = await instantiating;
        unifyFunctions(instance, instance.exports.__indirect_function_table as WebAssembly.Table);
        return { module, instance };
      };
      compiled.catch(reject);
    });
    return Promise.race([loadPyodide({ ...options, indexURL: url(".") }), failed]);
  },
};

const receive = serve(platform, self.name, postMessage.bind(globalThis));
addEventListener("message", (event) => receive(event.data));
