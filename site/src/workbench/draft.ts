/** Ties the editor to the stored draft: saving, Reset, restoring, and other tabs. */

import type { Notebook } from "../storage";
import type { ModuleNames } from "./completion";
import { button, h, setText } from "./dom";
import { Editor } from "./editor";
import type { Notices } from "./notices";

export class Draft {
  readonly editor: Editor;
  readonly element: HTMLElement;
  private readonly saveState = h("span", { class: "wb-saved", "data-saved": true });

  constructor(
    starter: string,
    private readonly notebook: Notebook,
    private readonly notices: Notices,
    hooks: { names: ModuleNames; changed(): void },
  ) {
    this.editor = new Editor(notebook.work.draft ?? starter, hooks.names, (code) => {
      notices.hide("undo");
      this.save(code);
      this.offerTypographyFix();
      hooks.changed();
    });
    const reset = button("Reset", () => this.swap(starter, "reset", "Back to the starter."), {
      title: "Go back to the starter code. You can undo this.",
    });
    const name = h("h2", { class: "wb-file" }, "solution.py");
    const head = h("div", { class: "wb-head" }, name, this.saveState, reset);
    this.element = h("div", { class: "wb-draft" }, head, this.editor.element);
    this.offerTypographyFix();
    this.storeChanged();
  }

  restore(code: string): void {
    this.swap(code, "restore", "Restored from the history.");
  }

  storeChanged(): void {
    const { obstacle, work, foreignDraft } = this.notebook;
    const conflict = foreignDraft !== null && foreignDraft !== this.editor.code;
    setText(
      this.saveState,
      obstacle ? "Not saved" : work.draft === null || conflict ? "" : "Saved",
    );
    this.saveState.classList.toggle("wb-unsaved", obstacle !== undefined);
    if (conflict) {
      this.notices.hide("displaced");
      this.notices.show(
        "tab",
        "This code was changed in another tab. History keeps the one you do not choose.",
        {
          "Use that version": () => this.takeForeign(),
          "Keep this one": () => this.save(this.editor.code),
        },
      );
    } else {
      this.notices.hide("tab");
    }
    if (obstacle === "damaged") {
      this.notices.show(
        "damaged",
        "To save again, move the damaged record aside. Exports will include it.",
        {
          "Set it aside": () => this.notebook.setAsideDamaged(),
        },
      );
    } else {
      this.notices.hide("damaged");
    }
  }

  private save(code: string): void {
    if (!this.notebook.saveDraft(code)) return;
    this.notices.show("displaced", "The version from another tab is now in History.", {
      Dismiss: () => this.notices.hide("displaced"),
    });
  }

  private takeForeign(): void {
    const theirs = this.notebook.foreignDraft;
    if (theirs === null) return;
    this.notebook.keep("tab", this.editor.code);
    this.editor.replace(theirs);
    this.editor.focus();
  }

  private swap(code: string, reason: "reset" | "restore", message: string): void {
    const before = this.editor.code;
    if (before === code) {
      this.notices.announce("The editor already holds that code.");
      return;
    }
    this.notebook.keep(reason, before);
    this.editor.replace(code);
    this.notices.show("undo", `${message} Your code is in History.`, {
      Undo: () => {
        this.editor.replace(before);
        this.editor.focus();
      },
    });
    // So that Ctrl+Z undoes it too. On a touch screen this would only raise the keyboard.
    if (matchMedia("(pointer: coarse)").matches)
      this.editor.element.scrollIntoView({ block: "nearest" });
    else this.editor.focus();
  }

  private offerTypographyFix(): void {
    if (!this.editor.hasTypography()) {
      this.notices.hide("typography");
      return;
    }
    this.notices.show(
      "typography",
      "Your code has curly quotes, non-breaking spaces or long dashes, which Python cannot read.",
      { "Fix them": () => this.editor.fixTypography() },
    );
  }
}
