// @ts-check
// Follows a transcript. It asks again and again rather than hold a connection, since a browser allows a site only six.
import { isTurnedAway, refresh, showConnection } from "./live.js";
import { PARTS, all, element, localizeTimes } from "./page.js";

const BUSY_MS = 300;
const IDLE_MS = 1500;
/** How long after an event more are expected. */
const BUSY_FOR_MS = 10_000;
const NEAR_PIXELS = 80;

/** Opens at the end, and stays there as the column grows, until the reader scrolls away. @param {HTMLElement} column */
export function stayAtEnd(column) {
  const below = () => column.getBoundingClientRect().bottom - innerHeight;
  const isWide = matchMedia("(min-width: 60rem)");
  let isAtEnd = !location.hash;
  let lastTop = scrollY;
  const follow = () => {
    if (isAtEnd && below() > 0) scrollBy(0, below());
    lastTop = scrollY;
  };
  addEventListener("scroll", () => {
    // On a narrow screen the other cards come after the column.
    if (scrollY !== lastTop) isAtEnd = below() < NEAR_PIXELS && (isWide.matches || below() > -NEAR_PIXELS);
    lastTop = scrollY;
  });
  history.scrollRestoration = "manual";
  new ResizeObserver(follow).observe(column);
  follow();
}

/** It asks for what comes after the last event that it has, and so repeats none. @param {HTMLElement} list */
export async function follow(list) {
  const items = new Map(all(list, ":scope > li").map((item) => [item.dataset.key, item]));
  let last = Number(list.dataset.after);
  let busyUntil = Date.now() + BUSY_FOR_MS;

  /** @param {{ key: string, html?: string, text?: string }} update */
  const put = ({ key, html, text }) => {
    const item = items.get(key) ?? list.appendChild(element("li", {}));
    items.set(key, item);
    if (html !== undefined) item.innerHTML = html;
    else (item.firstElementChild ?? item.appendChild(element("p", { className: "streaming" }))).append(text ?? "");
    localizeTimes(item);
  };

  const ask = async () => {
    const response = await fetch(`${list.dataset.news}?after=${last}`, { headers: PARTS });
    showConnection(response.status < 500);
    if (isTurnedAway(response)) return refresh();
    const news = await response.json();
    if (news.through === last) return;
    news.items.forEach(put);
    last = news.through;
    busyUntil = Date.now() + BUSY_FOR_MS;
    if (news.items.some((/** @type {{ text?: string }} */ item) => item.text === undefined) || news.items.length === 0) await refresh();
  };

  while (list.isConnected) {
    if (!document.hidden) await ask().catch(() => showConnection(false));
    await new Promise((done) => setTimeout(done, Date.now() < busyUntil ? BUSY_MS : IDLE_MS));
  }
}
