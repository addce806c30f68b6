/** `Host` of harness/etude_harness/protocol.py: what the harness needs of JavaScript. */

import type { Clock } from "./clock";
import type { Emscripten } from "./emscripten";
import type { FromWorker } from "./messages";
import { readPack, writeFiles } from "./packs";

export function createHost(
  module: Emscripten,
  clock: Clock,
  readNow: (name: string) => Uint8Array,
  send: (message: FromWorker) => void,
): object {
  const written = new Set<number>();
  const onWrite = (_event: number, dict: number): number => {
    written.add(dict >>> 0);
    return 0;
  };
  const watcher = module._PyDict_AddWatcher(module.addFunction(onWrite, "iiiii"));

  return {
    emit: (event: string) => send({ type: "test", test: JSON.parse(event) }),
    start_clock: (seconds: number) => clock.start(seconds),
    stop_clock: () => clock.stop(),
    pause_clock: () => clock.pause(),
    resume_clock: () => clock.resume(),
    elapsed: () => clock.elapsed(),

    watch_dicts(addresses: string): void {
      for (const address of addresses.split(" ")) {
        if (address) module._PyDict_Watch(watcher, Number(address));
      }
    },

    written_dicts(): string {
      const addresses = [...written].join(" ");
      written.clear();
      return addresses;
    },

    unpack(asset: string, folder: string): string {
      clock.pause();
      try {
        writeFiles(module.FS, readPack({ name: asset, bytes: readNow(asset) }), folder);
        return "";
      } catch (error) {
        return error instanceof Error ? error.message : String(error);
      } finally {
        clock.resume();
      }
    },
  };
}
