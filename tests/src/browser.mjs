// Drives a headless browser for the tests: a JSON line in names a tab, an operation and its arguments; a line out answers.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [tools, kind, executablePath] = process.argv.slice(2);
const require = createRequire(`${tools}/`);
const { chromium, firefox } = require("playwright-core");
const browser = await (kind === "firefox"
  ? firefox.launch({ executablePath, channel: "moz-firefox" })
  : chromium.launch({ executablePath, chromiumSandbox: false, args: ["--disable-gpu", "--disable-quic"] }));
const contexts = new Map();
const tabs = new Map();

const PHONE = { width: 390, height: 860 };
const DESKTOP = { width: 1280, height: 860 };
const MAX_TAB_STOPS = 200;

/** The tabs "alex" and "alex/2" share cookies and storage. "sam" has its own, as another person's browser would. */
async function open(name) {
  const [owner] = name.split("/");
  if (!contexts.has(owner)) contexts.set(owner, await browser.newContext({ viewport: DESKTOP, ignoreHTTPSErrors: true }));
  const page = await contexts.get(owner).newPage();
  const errors = [];
  page.setDefaultTimeout(Number(process.env.RELAY_BROWSER_TIMEOUT_MS ?? 60_000));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("dialog", (dialog) => dialog.accept());
  return tabs.set(name, { page, errors }).get(name);
}

const named = (page, name) =>
  page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).or(page.locator("summary", { hasText: name })).filter({ visible: true }).first();
const labelled = (page, label) => page.getByLabel(new RegExp(label.replace(/\W/g, "\\$&"))).filter({ visible: true }).first();
const frames = (page) => page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

/** Presses Tab, or Shift+Tab for what comes earlier, until the control has the focus. */
async function tabTo(page, control) {
  await control.waitFor({ state: "attached" });
  await page.waitForLoadState();
  for (let stop = 0; stop < MAX_TAB_STOPS; stop++) {
    const key = await control.evaluate((it) => {
      if (it === document.activeElement) return null;
      return it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error("the Tab key does not reach it");
}

/** What axe-core finds against WCAG 2.1, levels A and AA. */
async function violations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(require("axe-core").source);
  const found = await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'], resultTypes: ['violations'], preload: false }).then((all) => JSON.stringify(all.violations))");
  return JSON.parse(found).map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const operations = {
  goto: async ({ page }, url) => (await page.goto(url)).status(),
  back: async ({ page }) => void (await page.goBack()),
  reload: async ({ page }) => void (await page.reload()),
  press: ({ page }, name) => named(page, name).press("Enter"),
  fill: ({ page }, label, text) => labelled(page, label).fill(text),
  tick: ({ page }, label) => labelled(page, label).check(),
  choose: async ({ page }, label, option) => void (await labelled(page, label).selectOption({ label: option })),
  upload: ({ page }, label, path) => page.getByLabel(label).setInputFiles(path),
  value: ({ page }, label) => labelled(page, label).inputValue(),
  shows: ({ page }, text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
  hides: ({ page }, text) => page.getByText(text).filter({ visible: true }).first().waitFor({ state: "detached" }),
  click: ({ page }, selector) => page.locator(selector).first().click(),
  keys: async ({ page }, selector, keys, text) => {
    await page.locator(selector).first().click();
    await page.keyboard.press(keys);
    await page.keyboard.insertText(text);
  },
  tabToControl: ({ page }, name) => tabTo(page, named(page, name)),
  tabToField: ({ page }, label) => tabTo(page, labelled(page, label)),
  tabToEditor: ({ page }) => tabTo(page, page.getByLabel("The text of")),
  key: ({ page }, key) => page.keyboard.press(key),
  type: ({ page }, text) => page.keyboard.type(text),
  mouseDown: async ({ page }, name) => {
    await named(page, name).hover();
    await page.mouse.down();
  },
  mouseUp: ({ page }) => page.mouse.up(),
  phone: ({ page }) => page.setViewportSize(PHONE),
  // The next request to that address arrives, and its answer does not.
  loseReply: async ({ page }, pattern) => void (await page.route(pattern, async (route) => (await route.fetch(), route.abort()), { times: 1 })),
  // The next request to that address waits for `release`.
  hold: async (tab, pattern) => {
    const released = new Promise((done) => (tab.release = done));
    await tab.page.route(pattern, async (route) => (await released, route.continue()), { times: 1 });
  },
  release: (tab) => tab.release(),
  evaluate: ({ page }, source) => page.evaluate(source),
  errors: ({ errors }) => errors.splice(0),
  // Returns the faults of the page at both sizes, and with a prefix photographs it.
  inspect: async ({ page, errors }, prefix) => {
    const faults = [];
    for (const [name, size, colorScheme] of [["phone", PHONE, "dark"], ["desktop", DESKTOP, "light"]]) {
      await page.setViewportSize(size);
      if (kind !== "firefox") await page.emulateMedia({ colorScheme });
      await frames(page);
      if (await page.evaluate("document.documentElement.scrollWidth > innerWidth")) faults.push(`it is wider than a ${name}`);
      faults.push(...(await violations(page)));
      if (!prefix) continue;
      // In Firefox, Playwright adds a style for this, which the page's policy refuses.
      const before = errors.length;
      await page.screenshot({ path: `${prefix}-${name}.png`, caret: "initial" });
      errors.splice(before);
    }
    return faults;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, operation, ...values] = JSON.parse(line);
  const tab = tabs.get(name) ?? (await open(name));
  try {
    console.log(JSON.stringify({ value: (await operations[operation](tab, ...values)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: `${error.message}\n${tab.errors.join("\n")}\n${await tab.page.innerText("body")}` }));
  }
}
await browser.close();
