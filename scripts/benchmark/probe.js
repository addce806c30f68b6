// Goes at the top of every page of both sites, and uses only the documented page hooks.
// Times are in milliseconds since 1970, so that they hold across a navigation.
const now = () => performance.timeOrigin + performance.now();
const verdict = () => document.querySelector("[data-verdict]")?.dataset.verdict;
const button = () =>
  [...document.querySelectorAll("button")].find((b) => b.textContent.includes("Run tests"));

function until(condition) {
  return new Promise((resolve) => {
    const look = () => {
      if (!condition()) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

const probe = {
  heap: 0,
  async press() {
    const start = now();
    button().click();
    await until(() => !["idle", "running"].includes(verdict()));
    document.body.getBoundingClientRect(); // Laid out, not only in the DOM.
    return { start, end: now(), verdict: verdict(), origin: performance.timeOrigin };
  },
  async pressWhenThere(old) {
    const editor = () => document.querySelector("[data-editor] .cm-content");
    await until(() => editor() && editor() !== old && button() && verdict() === "idle");
    if (document.readyState === "loading") {
      await new Promise((done) => addEventListener("DOMContentLoaded", done));
    }
    return probe.press();
  },
  goOn(slug) {
    probe.first = probe.pressWhenThere(document.querySelector(".cm-content"));
    sessionStorage.clicked = now();
    [...document.links].find((link) => link.pathname.endsWith(`/${slug}/`)).click();
  },
};
probe.first = probe.pressWhenThere();
window.probe = probe;

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      probe.heap = data.heap ?? probe.heap;
    });
  }
};
