// @ts-check
// Keeps the editor's draft, and puts Monaco over it where the build has that. The form's own text area stays the one
// that is sent. A draft is stored with the checkpoint that it was made from, so that saving it later can be a merge.
import * as drafts from "./drafts.js";
import { all, field, here, one, parse } from "./page.js";

const form = /** @type {HTMLFormElement} */ (one(document, "form.editor"));
const area = field(form, "text");
const name = `file ${location.pathname} ${field(form, "opened").value}`;
const KEPT = ["text", "base", "path", "new"];
let isAtRisk = false;
/** The saves that were asked for, one after another. */
let saves = Promise.resolve();
/** Monaco puts its own in place of this. @param {string} text */
let replaceText = (text) => void (area.value = text);

function keep() {
  isAtRisk = !drafts.write(name, Object.fromEntries(KEPT.map((kept) => [kept, field(form, kept).value])));
}

/** The page that follows a save drops that draft, unless it has been written on since. A new file's has another name. */
function forgetSaved() {
  const sent = JSON.parse(sessionStorage.getItem("saving") ?? "null");
  sessionStorage.removeItem("saving");
  if (sent && one(document, "[data-saved]") && drafts.read(sent.name)?.at === sent.at) drafts.forget(sent.name);
}

function restore() {
  const draft = drafts.read(name);
  if (!draft) return;
  if (draft.text === area.value) return drafts.forget(name);
  // Under a path that has been taken since, a new file's draft must still replace nothing.
  if (draft.new) one(form, "[data-path]")?.removeAttribute("hidden");
  for (const kept of KEPT) field(form, kept).value = draft[kept];
  one(form, "[data-restored]")?.removeAttribute("hidden");
}

/** Has the browser post the form and load the answer, which then holds the draft. */
function saveByLoading() {
  keep();
  isAtRisk = false;
  sessionStorage.setItem("saving", JSON.stringify({ name, at: drafts.read(name)?.at }));
  form.dispatchEvent(new Event("leaving"));
  form.submit();
}

/** Leaves the editor as it is, so that no key is lost and undo goes on working. Anything but a plain success loads a page. */
async function saveInPlace() {
  const sent = area.value;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body }).catch(() => null);
  const page = response?.ok ? await parse(response).catch(() => null) : null;
  const fresh = /** @type {HTMLFormElement | null} */ (page && one(page, "[data-saved]") && one(page, "form.editor"));
  if (!fresh) return saveByLoading();
  const saved = field(fresh, "text").value;
  if (area.value === sent && saved !== sent) replaceText(saved);
  // Words typed over a text that lacks someone else's lines must still be merged from the old base.
  if (saved === sent || saved === area.value) field(form, "base").value = field(fresh, "base").value;
  if (area.value === saved) {
    drafts.forget(name);
    isAtRisk = false;
  } else keep();
  showAround(fresh);
  }

/** Takes the notice, the history and the tree from the page that this form is in. @param {HTMLFormElement} fresh */
function showAround(fresh) {
  const parts = [...(fresh.parentElement?.children ?? [])];
  for (const part of [...(form.parentElement?.children ?? [])]) if (part !== form) part.remove();
  one(document, ".tree")?.replaceWith(...all(fresh.ownerDocument, ".tree"));
  form.before(...parts.slice(0, parts.indexOf(fresh)));
  form.after(...parts.slice(parts.indexOf(fresh) + 1));
  one(form, "[data-restored]")?.setAttribute("hidden", "");
  if (field(form, "new").value) one(form, ".bar")?.replaceWith(...all(fresh, ".bar"));
  field(form, "new").value = "";
}

function useMonaco() {
  const { editor, Uri } = /** @type {any} */ (window).monaco;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const path = field(form, "path").value;
  const host = Object.assign(document.createElement("div"), { className: "monaco" });
  const model = editor.createModel(area.value, undefined, Uri.file(path));
  const hadFocus = document.activeElement === area;
  area.after(host);
  area.hidden = true;
  const view = editor.create(host, { model, readOnly: area.readOnly, ariaLabel: `The text of ${path}`, automaticLayout: true, minimap: { enabled: false }, scrollBeyondLastLine: false, fontSize: 13 });
  replaceText = (text) => {
    const place = view.saveViewState();
    view.executeEdits("merge", [{ range: model.getFullModelRange(), text: text.replace(/^\uFEFF/, "") }]);
    view.restoreViewState(place);
  };
  // After a save that loads a page, the work goes on from the same place.
  form.addEventListener("leaving", () => sessionStorage.setItem("view", JSON.stringify(view.saveViewState())));
  const before = sessionStorage.getItem("view");
  sessionStorage.removeItem("view");
  if (before) view.restoreViewState(JSON.parse(before));
  if (before || hadFocus) view.focus();
  // Monaco's own comments and last line number are too faint to read.
  for (const [base, quiet, comment] of [["vs", "#62656e", "17703a"], ["vs-dark", "#a0a3ac", "7fb069"]]) {
    const colors = { "editorLineNumber.foreground": quiet, "editorLineNumber.dimmedForeground": quiet };
    editor.defineTheme(`relay-${base}`, { base, inherit: true, colors, rules: [{ token: "comment", foreground: comment }] });
  }
  const theme = () => editor.setTheme(dark.matches ? "relay-vs-dark" : "relay-vs");
  dark.addEventListener("change", theme);
  theme();
  model.onDidChangeContent(() => {
    // With its byte-order mark, if it had one.
    area.value = model.getValue(undefined, true);
    keep();
  });
}

forgetSaved();
if (form.matches("[data-refused]")) {
  keep();
  // A reload then asks for the file, and does not post again.
  history.replaceState(null, "", `?${new URLSearchParams({ path: field(form, "opened").value })}`);
} else if (!form.matches("[data-old]")) restore();

form.addEventListener("input", (event) => /** @type {HTMLElement} */ (event.target).matches("[name]") && keep());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  one(document, "[data-saved]")?.remove();
  // Under another path it is another page.
  if (field(form, "path").value !== field(form, "opened").value) saveByLoading();
  else saves = saves.then(saveInPlace);
});
one(form, "[data-discard]")?.addEventListener("click", () => {
  drafts.forget(name);
  isAtRisk = false;
  location.replace(here());
});
addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!area.readOnly) form.requestSubmit();
});

const loader = /** @type {any} */ (window).require;
loader?.config({ paths: { vs: `${location.origin}/assets/vs` } });
loader?.(["vs/editor/editor.main"], useMonaco);
