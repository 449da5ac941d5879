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
  keep(form);
  field(form, "text").focus();
}

export function handleChanges() {
  for (const file of all(document, "details.diff")) {
    file.addEventListener("toggle", () => file.matches("[open]") && load(file));
    if (file.matches("[open]")) load(file);
  }
  document.addEventListener("click", (event) => {
    if (event.target instanceof HTMLElement && event.target.matches("button[data-line]")) commentAt(event.target);
  });
  document.addEventListener("formdata", (event) => {
    const { formData, target } = /** @type {FormDataEvent} */ (event);
    const diff = /** @type {HTMLElement} */ (target).closest("[data-diff]");
    const number = diff && all(diff, "[data-line]").find((it) => it.dataset.line === String(formData.get("line")).trim());
    if (number) formData.set("quote", number.nextElementSibling?.textContent?.slice(1) ?? "");
  });
}
