// @ts-check
// The server renders all markup; without this script each page still works by reloading.
import { handleChanges } from "./changes.js";
import { forgetOld, restore } from "./drafts.js";
import { handleForms } from "./forms.js";
import { keepCurrent } from "./live.js";
import { all, localizeTimes, one } from "./page.js";
import { follow, stayAtEnd } from "./timeline.js";

/** These make a page say what has just happened, which a reload must not say again. */
const SAID_ONCE = ["done", "saved", "merged"];

localizeTimes(document);
if (one(document, "[data-account]")) {
  const url = new URL(location.href);
  if (SAID_ONCE.some((name) => url.searchParams.has(name))) {
    SAID_ONCE.forEach((name) => url.searchParams.delete(name));
    history.replaceState(null, "", url);
  }
  handleForms();
  handleChanges();
  keepCurrent();
  forgetOld();
  restore(document);
  all(document, "[data-opens-at-end]").forEach(stayAtEnd);
  all(document, "[data-news]").forEach(follow);
}
