// @ts-check
// Finding things in a page, and asking the server for one.

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement | null} */
export const one = (root, selector) => root.querySelector(selector);

/** @param {HTMLFormElement} form @param {string} name @returns {HTMLInputElement} */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children @returns {HTMLElement} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The page's own address, without its fragment. */
export const here = () => location.pathname + location.search;

/** With this header the server leaves out what the script keeps current by other means, and never redirects to sign in. */
export const PARTS = { "relay-parts": "yes" };

/** @param {Response} response @returns {Promise<Document>} */
export async function parse(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  localizeTimes(page);
  return page;
}

/** @param {ParentNode} root */
export function localizeTimes(root) {
  for (const time of all(root, "time")) {
    const at = new Date(time.getAttribute("datetime") ?? "");
    const day = at.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
    time.title = at.toLocaleString();
    time.textContent = at.toLocaleString([], { hourCycle: "h23", hour: "2-digit", minute: "2-digit", .../** @type {object} */ (day) });
  }
}
