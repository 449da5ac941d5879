// @ts-check
// Posts forms in place, so that a refusal appears beside what was typed and nothing is sent twice.
import * as drafts from "./drafts.js";
import { apply, refresh, shut } from "./live.js";
import { PARTS, all, element, field, here, one, parse } from "./page.js";

const NO_ANSWER = "The coordinator did not answer. Try again: nothing is sent twice.";

let outcomes = 0;

/** @param {HTMLFormElement} form @param {HTMLElement} outcome @param {HTMLElement | null} [control] */
function show(form, outcome, control) {
  outcome.classList.add("outcome");
  outcome.id = `outcome-${++outcomes}`;
  if (!control) {
    form.append(outcome);
    if (outcome.matches("[data-result]")) outcome.scrollIntoView({ block: "nearest" });
    return;
  }
  (control.closest("label") ?? control).insertAdjacentElement(control.closest(".grid") ? "beforeend" : "afterend", outcome);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", outcome.id);
  control.focus();
}

/** @param {HTMLElement} control */
function clearFault(control) {
  document.getElementById(control.getAttribute("aria-describedby") ?? "")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) control.removeAttribute(name);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} refusal From the server's page, if it sent one. */
function showRefusal(form, refusal) {
  const named = refusal?.dataset.field ? field(form, refusal.dataset.field) : null;
  const control = named instanceof HTMLElement && named.type !== "hidden" ? named : null;
  const text = (control ? refusal?.dataset.problem : refusal?.textContent) ?? NO_ANSWER;
  show(form, element("p", { className: "notice bad refusal", role: "alert" }, text), control);
}

/**
 * Sending the same text again repeats the last try exactly, so that the server knows it for the same.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button @returns {FormData | URLSearchParams}
 */
function bodyOf(form, button) {
  const data = new FormData(form, button);
  if (form.enctype.startsWith("multipart")) return data;
  let body = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  const values = drafts.keptFields(form).map((kept) => kept.value);
  if (values.length === 0) return body;

  const name = form.getAttribute("id") ?? "";
  const text = values.at(-1);
  const { attempt } = drafts.read(name) ?? {};
  if (attempt?.text === text && attempt.button === button?.textContent) body = new URLSearchParams(attempt.body);
  else body.set("once", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  body.delete("csrf");
  if (text) drafts.write(name, { values, attempt: { text, button: button?.textContent, body: String(body) } });
  body.set("csrf", field(form, "csrf").value);
  return body;
}

/** @param {HTMLFormElement} form */
function endAttempt(form) {
  const name = form.getAttribute("id") ?? "";
  const draft = drafts.read(name);
  if (draft) drafts.write(name, { values: draft.values });
}

/** Clears a form that was accepted, but for what was typed while it was on its way. @param {HTMLFormElement} form @param {string} sent */
function clear(form, sent) {
  const area = drafts.keptFields(form).at(-1);
  const typed = area?.value ?? "";
  const rest = typed.startsWith(sent) ? typed.slice(sent.length).trimStart() : typed;
  for (const control of form.elements) drafts.touched.delete(control);
  form.reset();
  if (area && rest) drafts.touched.add(Object.assign(area, { value: rest }));
  drafts.keep(form);
}

/** @param {HTMLFormElement} form @param {Response} response @param {Document} page */
function goOn(form, response, page) {
  const result = one(page, "[data-result]");
  const url = new URL(response.url);
  const isSaved = url.searchParams.has("done");
  url.searchParams.delete("done");
  if (result?.dataset.result === "page") {
    // What the form was about may be gone, so its outcome takes the page's place.
    one(document, "main")?.replaceChildren(...(result.parentElement?.children ?? []));
    scrollTo(0, 0);
  } else if (result) {
    show(form, result);
    // The form takes the next press at once, however slow this is.
    refresh();
  } else if (url.pathname + url.search === here() && form.closest("[data-live]")) {
    apply(page, "answer");
    if (isSaved && !form.matches(".inline")) show(form, element("p", { className: "notice good", role: "status" }, "Saved."));
  } else location.assign(response.url);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function submit(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  // An outcome may hold fields of its own.
  const body = bodyOf(form, button);
  all(form, ".outcome").forEach((outcome) => outcome.remove());
  all(form, "[aria-invalid]").forEach(clearFault);
  const sent = drafts.keptFields(form).at(-1)?.value ?? "";
  try {
    const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", headers: PARTS, body });
    const page = await parse(response);
    if (form.getAttribute("action") === "/signout" && response.ok) drafts.forgetAll();
    if (response.status === 401) return shut(401);
    if (response.status < 500) endAttempt(form);
    if (response.ok) {
      // A preview is followed by the real thing, with the same files.
      if (!button?.matches("[name=dry_run]")) clear(form, sent);
      goOn(form, response, page);
    } else {
      const result = one(page, "[data-result]");
      if (result) show(form, result);
      else showRefusal(form, one(page, "[data-refusal]"));
      // The page may be out of date, which the refusal would not explain.
      if (!response.redirected && [403, 404].includes(response.status)) refresh();
    }
  } catch {
    showRefusal(form, null);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

export function handleForms() {
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[data-inline]")) return;
    event.preventDefault();
    const button = event.submitter ?? one(form, "button");
    // A preview changes nothing, and needs no question.
    const ticked = button?.matches("[name=dry_run]") ? null : one(form, ":checked[data-confirm]");
    const question = (ticked ?? button)?.dataset.confirm;
    if (!question || confirm(question)) submit(form, button);
  });
  document.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    drafts.touched.add(control);
    if (control.matches("[aria-invalid]")) clearFault(control);
    if (!control.form?.matches("[data-inline]")) return;
    if (control.matches("[data-ticks-all]")) {
      for (const box of all(control.form, "[type=checkbox]")) drafts.touched.add(Object.assign(box, { checked: control.checked }));
    }
    if (!control.matches("textarea[data-kept]")) endAttempt(control.form);
    if (control.matches("[data-kept]")) drafts.keep(control.form);
  });
  document.addEventListener("keydown", (event) => {
    const form = event.target instanceof HTMLTextAreaElement ? event.target.form : null;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && form?.matches("[data-inline]")) form.requestSubmit(one(form, "button"));
  });
}
