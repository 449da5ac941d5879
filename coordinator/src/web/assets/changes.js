// @ts-check
// Loads a file's diff when it is opened, and moves its comment form to the line that is chosen.
import { keep, restore, touched } from "./drafts.js";
import { all, element, field, one, parse } from "./page.js";

/** @param {HTMLElement} file */
async function load(file) {
  const link = /** @type {HTMLAnchorElement | null} */ (one(file, "a[data-diff-link]:not([aria-busy])"));
  if (!link) return;
  link.setAttribute("aria-busy", "true");
  const page = await fetch(link.href).then(parse).catch(() => null);
  link.removeAttribute("aria-busy");
  const diff = page && one(page, "[data-diff]");
  one(file, ".refusal")?.remove();
  if (diff) link.closest("p")?.replaceWith(diff);
  else file.append(element("p", { className: "notice bad refusal" }, (page && one(page, "[data-refusal]"))?.textContent ?? "The coordinator did not answer."));
  restore(file);
}

/** @param {HTMLElement} number */
function commentAt(number) {
  const box = /** @type {HTMLDetailsElement | null} */ (one(number.closest("[data-diff]") ?? number, ".comment"));
  const form = box?.querySelector("form");
  if (!box || !form) return;
  number.parentElement?.after(box);
  box.open = true;
  all(form, ".outcome").forEach((outcome) => outcome.remove());
  touched.add(Object.assign(field(form, "line"), { value: number.dataset.line }));
  quote(form);
  field(form, "text").focus();
}

/** The words are taken when the line is chosen, since the file may move on before the comment is sent. @param {HTMLFormElement} form */
function quote(form) {
  const numbers = all(form.closest("[data-diff]") ?? form, "[data-line]");
  const number = numbers.find((it) => it.dataset.line === field(form, "line").value.trim());
  touched.add(Object.assign(field(form, "quote"), { value: number?.nextElementSibling?.textContent?.slice(1) ?? "" }));
  keep(form);
}

export function handleChanges() {
  for (const file of all(document, "details.diff")) {
    file.addEventListener("toggle", () => file.matches("[open]") && load(file));
    if (file.matches("[open]")) load(file);
  }
  document.addEventListener("click", (event) => {
    if (event.target instanceof HTMLElement && event.target.matches("button[data-line]")) commentAt(event.target);
  });
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form && target.matches("[data-diff] [name=line]")) quote(target.form);
  });
}
