/** Export and Import: all of a learner's work as one file. */

import type { WorkStore } from "../storage";

/** Far above what a browser's storage holds, and so above any true export. */
const MAX_MEGABYTES = 20;

function download(text: string): string {
  const link = document.createElement("a");
  link.download = `etude-work-${new Date().toISOString().slice(0, 10)}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Exported as ${link.download}.`;
}

async function importFile(file: File, store: WorkStore): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`This file is over ${MAX_MEGABYTES} MB, which no export is. Nothing changed.`);
  }
  return store.importAll(await file.text()).message;
}

export function wireTransfer(home: HTMLElement, store: WorkStore): void {
  const picker = home.querySelector<HTMLInputElement>("[data-transfer] input[type=file]");
  const say = (message: string, failed = false) => {
    const element = home.querySelector("[data-transfer-message]");
    element?.replaceChildren(message);
    element?.classList.toggle("failed", failed);
  };
  home.querySelector("[data-export]")?.addEventListener("click", () => {
    say(download(store.exportAll()));
  });
  home.querySelector("[data-import]")?.addEventListener("click", () => picker?.click());
  picker?.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    say("");
    await importFile(file, store).then(say, (error: Error) => say(error.message, true));
    // Or choosing the same file again would go unheard.
    picker.value = "";
  });
}
