// @ts-check
// What was typed and not yet sent. It stays in this browser, for one account, until they sign out.
// Each tab also has its own copy, so that two tabs on one file or form never take each other's words.
import { all, one } from "./page.js";

const SIGNED_OUT = "signed out";
const LIFE_MS = 30 * 24 * 3600 * 1000;
const prefix = `draft ${one(document, "[data-account]")?.dataset.account} `;

/** @param {string} name @returns {any} */
export const read = (name) => JSON.parse(sessionStorage.getItem(prefix + name) ?? localStorage.getItem(prefix + name) ?? "null");

/** Another tab's newer draft stays. @param {string} name */
export function forget(name) {
  const key = prefix + name;
  if ([null, localStorage.getItem(key)].includes(sessionStorage.getItem(key))) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
}

/** Returns whether there was room. @param {string} name @param {object} draft @returns {boolean} */
export function write(name, draft) {
  try {
    const stored = JSON.stringify({ ...draft, at: Date.now() });
    for (const storage of [localStorage, sessionStorage]) storage.setItem(prefix + name, stored);
    return true;
  } catch {
    forget(name);
    return false;
  }
}

/** @param {Storage} storage @param {(draft: any) => boolean} isGone */
function sweep(storage, isGone) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
  for (const key of keys) if (isGone(JSON.parse(storage[key]))) storage.removeItem(key);
}

export function forgetAll() {
  // The other tabs hear of this first.
  localStorage.setItem(SIGNED_OUT, "now");
  localStorage.removeItem(SIGNED_OUT);
  for (const storage of [localStorage, sessionStorage]) sweep(storage, () => true);
}

export const forgetOld = () => sweep(localStorage, (draft) => draft.at < Date.now() - LIFE_MS);

// When another tab has sent its draft, this tab's own takes its place.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === SIGNED_OUT) return sweep(sessionStorage, () => true);
  const own = key?.startsWith(prefix) && newValue === null ? sessionStorage.getItem(key) : null;
  if (!key || !own) return;
  if (own === oldValue) sessionStorage.removeItem(key);
  else localStorage.setItem(key, own);
});

/** The controls that the person has changed. An update of the page leaves those alone. @type {WeakSet<Element>} */
export const touched = new WeakSet();

/** @param {HTMLElement} form @returns {HTMLInputElement[]} */
export const keptFields = (form) => /** @type {HTMLInputElement[]} */ (all(form, "[data-kept]"));

/** A form's draft is named by the form's id. @param {HTMLFormElement} form */
export function keep(form) {
  const name = form.getAttribute("id") ?? "";
  const values = keptFields(form).map((kept) => kept.value);
  const text = values.at(-1);
  // A try at sending stands for its text only while that is still there.
  const { attempt } = read(name) ?? {};
  if (text) write(name, { values, attempt: text.startsWith(attempt?.text) ? attempt : undefined });
  else forget(name);
}

/** Fills the empty forms under `root` with their drafts. @param {ParentNode} root */
export function restore(root) {
  for (const form of all(root, "form[id]:has([data-kept])")) {
    const fields = keptFields(form);
    const draft = read(form.getAttribute("id") ?? "");
    if (!draft || fields.some((kept) => touched.has(kept))) continue;
    fields.forEach((kept, place) => {
      kept.value = draft.values[place] ?? "";
      touched.add(kept);
    });
    form.closest("details")?.setAttribute("open", "");
  }
}
