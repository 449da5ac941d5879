// @ts-check
// Keeps the parts of a page that are marked `data-live` current, and clears a page that its reader may no longer see.
import { restore, touched } from "./drafts.js";
import { PARTS, all, element, here, one, parse } from "./page.js";

const SLOWEST_MS = 30_000;
const WHILE_SHUT_MS = 2000;
/** The script and the reader set these, so the server's markup says nothing of them. */
const OWN_ATTRIBUTES = ["open", "aria-busy", "aria-invalid", "aria-describedby"];

/** @type {number | undefined} */
let timer;
let newestRequest = 0;
let isShut = false;

/** @param {ParentNode} root */
const csrf = (root) => one(root, "[name=csrf]")?.getAttribute("value");

const callbacks = {
  /** @param {any} old @param {any} fresh */
  beforeNodeMorphed(old, fresh) {
    if (old.name !== fresh.name) touched.delete(old);
    else if (old instanceof HTMLSelectElement && touched.has(old)) fresh.value = old.value;
  },
  /** @param {string} name @param {Element} control */
  beforeAttributeUpdated: (name, control) => !OWN_ATTRIBUTES.includes(name) && !(touched.has(control) && ["value", "checked"].includes(name)),
  /** @param {Node} node */
  beforeNodeRemoved: (node) => !(node instanceof Element && node.matches(".outcome")),
};

/**
 * Takes over the live parts of a newer copy of the page.
 * @param {Document} page
 * @param {"answer" | "poll"} cause A part that is `data-settled` changes only in answer to its reader.
 */
export function apply(page, cause) {
  newestRequest += 1;
  const scrolledUp = all(document, "[data-follow]").filter((box) => box.scrollHeight - box.scrollTop - box.clientHeight > 8);
  for (const fresh of all(page, "[data-live]")) {
    const part = one(document, `[data-live="${fresh.dataset.live}"]`);
    if (!part || (cause === "poll" && part.matches("[data-settled]"))) continue;
    /** @type {any} */ (window).Idiomorph.morph(part, fresh, { callbacks });
  }
  restore(document);
  for (const box of all(document, "[data-follow]")) if (!scrolledUp.includes(box)) box.scrollTop = box.scrollHeight;
  schedule();
}

/** @param {boolean} isReached */
export function showConnection(isReached) {
  one(document, "#offline")?.toggleAttribute("hidden", isReached);
}

/** @param {Response} response */
export const isTurnedAway = (response) => [401, 403, 404].includes(response.status);

/** Takes everything off the page. It comes back by itself, if its reader's right to it does. @param {number} status */
export function shut(status) {
  const words =
    status === 401
      ? ["You are signed out", "What you had typed is kept, and comes back once you have signed in.", "Sign in", `/signin?${new URLSearchParams({ to: here() })}`]
      : ["This page is no longer open to you", "You were removed from its project or lost a role, or it is gone.", "The overview", "/"];
  const [title, text, label, href] = words;
  if (one(document, "h1")?.textContent !== title) {
    const card = element("div", { className: "card", role: "alert" }, element("h1", {}, title), element("p", {}, text), element("a", { href }, label));
    document.body.replaceChildren(element("main", { className: "plain" }, element("p", { className: "brand" }, "Relay"), card));
    document.title = `${title} · Relay`;
  }
  isShut = true;
  schedule();
}

export async function refresh() {
  const request = ++newestRequest;
  try {
    const response = await fetch(here(), { headers: PARTS });
    const page = await parse(response);
    if (request !== newestRequest) return;
    showConnection(response.status < 500);
    if (isTurnedAway(response)) shut(response.status);
    // Every form belongs to one sign-in.
    else if (response.ok && (isShut || csrf(page) !== csrf(document))) location.replace(here());
    else if (response.ok) apply(page, "poll");
  } catch {
    showConnection(false);
  }
  schedule();
}

function schedule() {
  const wanted = all(document, "[data-every]").map((part) => Number(part.dataset.every));
  clearTimeout(timer);
  timer = setTimeout(() => document.hidden || refresh(), isShut ? WHILE_SHUT_MS : Math.min(SLOWEST_MS, ...wanted));
}

export function keepCurrent() {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pageshow", (event) => event.persisted && refresh());
  for (const box of all(document, "[data-follow]")) box.scrollTop = box.scrollHeight;
  schedule();
}
