/** The browser's worker: fetches the runtime from its own folder. Its name is the manifest's. */

import { loadPyodide } from "pyodide";
import { fetchFile, type Platform } from "./interpreter";
import { unifyFunctions } from "./linking";
import { decompress } from "./packs";
import { serve } from "./python";

function browser(base: string): Platform {
  const url = (name: string): string => new URL(name, base).href;
  const download = globalThis.fetch.bind(globalThis);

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
      // Pyodide has no setting for its WebAssembly file: it fetches a fixed name, and hangs if
      // that fails. So its fetches are answered here, and it is handed the module compiled above.
      globalThis.fetch = (input, init) =>
        /\/(pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(String(input))
          ? Promise.resolve(new Response())
          : download(input, init);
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
      return Promise.race([loadPyodide({ ...options, indexURL: base }), failed]);
    },
  };
  return platform;
}

const receive = serve(
  browser(new URL(".", import.meta.url).href),
  self.name,
  postMessage.bind(globalThis),
);
addEventListener("message", (event) => receive(event.data));
