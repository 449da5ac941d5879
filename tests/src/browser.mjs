// Drives headless Chromium for the tests: a JSON line in names a tab, an operation and its arguments; a line out answers.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [tools, executablePath] = process.argv.slice(2);
const { chromium } = createRequire(`${tools}/`)("playwright-core");
const browser = await chromium.launch({ executablePath, chromiumSandbox: false, args: ["--disable-gpu", "--disable-quic"] });
const tabs = new Map();

async function open(name) {
  // Each has cookies of its own, as another person's browser would.
  const page = await (await browser.newContext({ viewport: { width: 1280, height: 860 } })).newPage();
  const errors = [];
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("dialog", (dialog) => dialog.accept());
  return tabs.set(name, { page, errors }).get(name);
}

const named = (page, name) => page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first();
const operations = {
  goto: async ({ page }, url) => (await page.goto(url)).status(),
  // By the keyboard, so that every test also shows that the control works without a mouse.
  press: ({ page }, name) => named(page, name).press("Enter"),
  fill: ({ page }, label, text) => page.getByLabel(label).fill(text),
  choose: async ({ page }, label, option) => void (await page.getByLabel(label).selectOption({ label: option })),
  upload: ({ page }, label, path) => page.getByLabel(label).setInputFiles(path),
  shows: ({ page }, text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
  keys: async ({ page }, selector, keys, text) => {
    await page.locator(selector).first().click();
    await page.keyboard.press(keys);
    await page.keyboard.insertText(text);
  },
  evaluate: ({ page }, source) => page.evaluate(source),
  errors: ({ errors }) => errors.splice(0),
  // Returns how far the page is wider than a phone.
  photograph: async ({ page }, prefix) => {
    let excess = 0;
    for (const [size, width] of [["phone", 390], ["desktop", 1280]]) {
      for (const colorScheme of prefix ? ["dark", "light"] : ["light"]) {
        await Promise.all([page.setViewportSize({ width, height: 860 }), page.emulateMedia({ colorScheme })]);
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
        excess = Math.max(excess, await page.evaluate("document.documentElement.scrollWidth - innerWidth"));
        if (prefix) await page.screenshot({ path: `${prefix}-${size}-${colorScheme}.png`, fullPage: true, caret: "initial" });
      }
    }
    return excess;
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
