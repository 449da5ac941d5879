// @ts-check
// Keeps pages current. The server renders all markup; without this script each page still works by reloading.

/** The markup that each live part last had from the server. @type {Map<string, string>} */
const known = new Map();
/** @type {number | undefined} */
let timer;
let newestRequest = 0;

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Response} response @returns {Promise<Document>} */
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/** @param {ParentNode} root */
function localizeTimes(root) {
  for (const time of all(root, "time")) {
    const at = new Date(time.getAttribute("datetime") ?? "");
    const isToday = at.toDateString() === new Date().toDateString();
    time.title = at.toLocaleString();
    time.textContent = at.toLocaleString([], { hourCycle: "h23", hour: "2-digit", minute: "2-digit", ...(isToday ? {} : { day: "numeric", month: "short" }) });
  }
}

/** Swaps a part, and keeps what was typed in it and where the focus was. @param {HTMLElement} part @param {HTMLElement} fresh */
function swap(part, fresh) {
  const fields = (/** @type {HTMLElement} */ root) => /** @type {HTMLInputElement[]} */ (all(root, "textarea, select, button, a, pre"));
  const name = (/** @type {HTMLInputElement} */ it) => `${it.form?.getAttribute("action")} ${it.tagName} ${it.name || it.getAttribute("href") || it.innerHTML.slice(0, 20)}`;
  const [before, focused] = [fields(part), document.activeElement];
  const twin = (/** @type {HTMLInputElement} */ old) => fields(fresh).find((it) => name(it) === name(old));
  if (before.some((old) => old.tagName === "TEXTAREA" && old.value && !twin(old))) return false;
  part.replaceWith(fresh);
  localizeTimes(fresh);
  for (const old of before.filter((it) => it === focused || it.matches("textarea, select"))) {
    const now = twin(old);
    if (now && old.matches("textarea, select") && (old.tagName === "TEXTAREA" || all(now, "option").some((it) => it.getAttribute("value") === old.value))) now.value = old.value;
    if (now && old === focused) now.focus({ preventScroll: true });
    if (now && old.tagName === "TEXTAREA") now.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  return true;
}

async function refresh() {
  const request = ++newestRequest;
  try {
    const response = await fetch(location.href, { headers: { "relay-parts": "yes" } });
    const page = await parse(response);
    if (request !== newestRequest) return;
    if (response.redirected) return location.reload();
    for (const fresh of all(page, "[data-live]")) {
      const [name, markup] = [fresh.dataset.live ?? "", fresh.outerHTML];
      const [part] = all(document, `[data-live="${name}"]`);
      if (part && known.get(name) !== markup && swap(part, fresh)) known.set(name, markup);
    }
  } catch {
    // The coordinator is away, and the next try will tell.
  }
  schedule(Infinity);
}

/** @param {number} atMost In milliseconds. */
function schedule(atMost) {
  const wait = Math.min(atMost, ...all(document, "[data-every]").map((part) => Number(part.dataset.every)));
  clearTimeout(timer);
  if (wait < Infinity) timer = setTimeout(() => (document.hidden ? schedule(1000) : refresh()), wait);
}

/** Follows the transcript. It connects again from the last event that it has, and so repeats none. @param {HTMLElement} list */
function follow(list) {
  const items = new Map(all(list, ":scope > li").map((item) => [item.dataset.key, item]));
  const [offline] = all(document, "#offline");
  let [last, isRefreshDue] = [Number(list.dataset.after), false];
  const toEnd = () => scrollTo(0, scrollY + (list.parentElement?.getBoundingClientRect().bottom ?? 0) - innerHeight);
  /** @type {EventSource | undefined} */
  let open;
  // A browser allows a site six connections, so a tab that is out of sight gives up its own.
  const connect = () => {
    open?.close();
    if (document.hidden) return;
    const source = (open = new EventSource(`${list.dataset.stream}?after=${last}`));
    source.onopen = () => (offline.hidden = true);
    source.onerror = () => {
      source.close();
      offline.hidden = false;
      setTimeout(connect, 1000);
    };
    source.onmessage = (message) => {
      const isAtEnd = list.getBoundingClientRect().bottom < innerHeight + 40;
      for (const { key, html, text } of JSON.parse(message.data)) {
        const item = items.get(key) ?? list.appendChild(document.createElement("li"));
        items.set(key, item);
        if (html === undefined) (item.firstElementChild ?? item.appendChild(Object.assign(document.createElement("p"), { className: "streaming" }))).append(text);
        else item.innerHTML = html;
        localizeTimes(item);
      }
      last = Number(message.lastEventId);
      if (isAtEnd && list.getBoundingClientRect().bottom > innerHeight - 200) toEnd();
      if (!isRefreshDue) setTimeout(() => ((isRefreshDue = false), refresh()), 300);
      isRefreshDue = true;
    };
  };
  if (matchMedia("(min-width: 60rem)").matches) toEnd();
  document.addEventListener("visibilitychange", connect);
  connect();
}

/** Posts in place, so that a refusal appears beside what was typed. @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function submit(form, button) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  all(form, ".refusal, [data-result]").forEach((outcome) => outcome.remove());
  let refusal = "The coordinator cannot be reached. Try again.";
  try {
    const data = new FormData(form, button);
    const body = form.enctype.startsWith("multipart") ? data : new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
    const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body });
    const page = await parse(response);
    const [result] = all(page, "[data-result]");
    refusal = response.ok ? "" : (page.querySelector(".card p")?.textContent ?? response.statusText);
    if (result) {
      localizeTimes(form.appendChild(result));
      await refresh();
    } else if (response.ok && response.url === location.href && form.closest("[data-live]")) {
      all(document, `form[action="${form.getAttribute("action")}"]`).forEach((it) => /** @type {HTMLFormElement} */ (it).reset());
      await refresh();
    } else if (response.ok) location.assign(response.url);
  } catch {
    // `refusal` says so.
  }
  if (refusal) form.append(Object.assign(document.createElement("p"), { className: "notice bad refusal", role: "alert", textContent: refusal }));
  form.ariaBusy = null;
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // A preview changes nothing, and needs no question.
  const [ticked] = event.submitter?.matches("[name=dry_run]") ? [] : all(form, ":checked[data-confirm]");
  const question = (ticked ?? event.submitter)?.dataset.confirm;
  if (!form.matches("[data-inline]")) return;
  event.preventDefault();
  if (!question || confirm(question)) submit(form, event.submitter);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target instanceof HTMLTextAreaElement) event.target.closest("form[data-inline]") && event.target.form?.requestSubmit();
});
all(document, "[data-live]").forEach((part) => known.set(part.dataset.live ?? "", part.outerHTML));
localizeTimes(document);
all(document, "[data-stream]").forEach(follow);
schedule(Infinity);
