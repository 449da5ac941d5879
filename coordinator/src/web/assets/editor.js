// @ts-check
// Puts Monaco over the plain editor, where the build has it. The form's own text area stays the one that is sent.
(() => {
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.editor"));
  const area = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("text"));
  const path = /** @type {HTMLInputElement} */ (form.elements.namedItem("path")).value;
  let isUnsaved = form.matches("[data-draft]");
  area.addEventListener("input", () => (isUnsaved = true));
  form.addEventListener("submit", () => (isUnsaved = false));
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!area.readOnly) form.requestSubmit();
  });

  const loaded = /** @type {any} */ (window);
  loaded.require?.config({ paths: { vs: `${location.origin}/assets/vs` } });
  loaded.require?.(["vs/editor/editor.main"], () => {
    const [{ editor, Uri }, dark] = [loaded.monaco, matchMedia("(prefers-color-scheme: dark)")];
    const host = Object.assign(document.createElement("div"), { className: "monaco" });
    const model = editor.createModel(area.value, undefined, Uri.file(path));
    area.after(host);
    area.hidden = true;
    const view = editor.create(host, { model, readOnly: area.readOnly, ariaLabel: `The text of ${path}`, automaticLayout: true, minimap: { enabled: false }, scrollBeyondLastLine: false, fontSize: 13 });
    // A save loads the page again, and the work goes on from the same place.
    form.addEventListener("submit", () => sessionStorage.setItem("view", JSON.stringify(view.saveViewState())));
    const before = sessionStorage.getItem("view");
    sessionStorage.removeItem("view");
    if (before) {
      view.restoreViewState(JSON.parse(before));
      view.focus();
    }
    const theme = () => editor.setTheme(dark.matches ? "vs-dark" : "vs");
    dark.addEventListener("change", theme);
    theme();
    model.onDidChangeContent(() => {
      // With its byte-order mark, if it had one.
      area.value = model.getValue(undefined, true);
      isUnsaved = true;
    });
  });
})();
