/** Mounts the view that the page holds, and the next one whenever the router swaps pages. */

import { mountHome } from "./home";
import { keepOffline } from "./offline";
import { mountProblem } from "./shell/problem";
import { Router } from "./shell/router";
import { site } from "./shell/site";
import { openStore } from "./storage";

const store = openStore(site.key);
const runtime = window.etudeRuntime;

function showTrouble(): void {
  const notice = document.querySelector<HTMLElement>("[data-save-notice]");
  const trouble = store.trouble ?? "";
  if (!notice || notice.textContent === trouble) return;
  notice.textContent = trouble;
  notice.hidden = !trouble;
}

const router: Router = new Router((main) => {
  const home = main.querySelector<HTMLElement>("[data-home]");
  const unmount = home
    ? mountHome(home, store)
    : mountProblem(main, { runtime, store, siteRoot: site.root }, router);
  showTrouble();
  return unmount;
});

store.subscribe(showTrouble);
router.start();
void keepOffline(runtime);
