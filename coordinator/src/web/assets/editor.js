// @ts-check
// Keeps the editor's draft, and puts Monaco over it where the build has that. The form's own text area stays the one
// that is sent. A draft is stored with the checkpoint that it was made from, so that saving it later can be a merge.
import * as drafts from "./drafts.js";
import { field, here, one } from "./page.js";

const form = /** @type {HTMLFormElement} */ (one(document, "form.editor"));
const area = field(form, "text");
const name = `file ${location.pathname} ${field(form, "opened").value}`;
const KEPT = ["text", "base", "path", "new"];
let isAtRisk = false;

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
  // A save loads the page again, and the work goes on from the same place.
  form.addEventListener("submit", () => sessionStorage.setItem("view", JSON.stringify(view.saveViewState())));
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
form.addEventListener("submit", () => {
  keep();
  isAtRisk = false;
  sessionStorage.setItem("saving", JSON.stringify({ name, at: drafts.read(name)?.at }));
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
