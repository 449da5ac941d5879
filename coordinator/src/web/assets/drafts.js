// @ts-check
// What was typed and not yet sent. It stays in this browser, for one account, until they sign out.
import { all, one } from "./page.js";

const LIFE_MS = 30 * 24 * 3600 * 1000;
const prefix = `draft ${one(document, "[data-account]")?.dataset.account} `;

/** @param {string} name @returns {any} */
export const read = (name) => JSON.parse(localStorage.getItem(prefix + name) ?? "null");

/** @param {string} name */
export const forget = (name) => localStorage.removeItem(prefix + name);

/** Returns whether there was room. @param {string} name @param {object} draft @returns {boolean} */
export function write(name, draft) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify({ ...draft, at: Date.now() }));
    return true;
  } catch {
    forget(name);
    return false;
  }
}

const names = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

export const forgetAll = () => names().forEach(forget);

export const forgetOld = () => names().filter((name) => read(name).at < Date.now() - LIFE_MS).forEach(forget);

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
