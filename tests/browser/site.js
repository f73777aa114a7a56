// The built book in Chromium, from disk and from a sub-path on a loopback server. `npm test` first
// builds it for that path, as the publishing workflow would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import express from "express";
import { chromium } from "playwright-core";
import which from "which";

/** @typedef {import("playwright-core").Page} Page */

const book = new URL("../../target/book/", import.meta.url);
const server = express().use("/some/path", express.static(fileURLToPath(book))).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? (await which("chromium")),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

export const HOMES = {
  disk: book.href,
  server: `http://127.0.0.1:${server.address().port}/some/path/`,
};

export const PHONE = { width: 375, height: 700 };

/** Words that give a solution away. */
export const SPOILERS = /positions|harmonic|blocks|budget|window|envelope|splits|sweep|disjoint|stretch|greedy|jump/i;

export const PAGES = readdirSync(book, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".html") && !["404.html", "toc.html", "print.html"].includes(path))
  .sort();

/**
 * Runs `use` on a new tab, and fails on a script error, a missing file or a request to another
 * host. No such request leaves the machine.
 * @param {string} home
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(home, options, use) {
  const context = await browser.newContext({ baseURL: home, ...options });
  // This only ends a test that hangs. A busy machine may need more than the usual 30 s.
  context.setDefaultTimeout(600_000);
  /** @type {string[]} */
  const faults = [];
  await context.route(
    (url) => !url.href.startsWith(home),
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on("response", (reply) => reply.status() >= 400 && reply.url().startsWith(home) && faults.push(`no ${reply.url()}`));
  page.on("requestfailed", (request) => {
    const missing = request.failure()?.errorText.includes("FILE_NOT_FOUND");
    if (missing) faults.push(`no ${request.url()}`);
  });
  try {
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/**
 * Waits until the page has drawn what it was last asked to.
 * @param {Page} page
 */
export const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });

/**
 * Opens the folded parts, and waits until the page has settled.
 * @param {Page} page
 */
export async function unfold(page) {
  await page.evaluate(() => document.querySelectorAll("details").forEach((part) => (part.open = true)));
  await settle(page);
}

/**
 * The marks of a picture that a reader cannot see without scrolling. This runs in the page.
 * @param {Element} picture
 * @param {number} slack how many pixels a label may stick out
 */
export function outOfSight(picture, slack) {
  const [box, drawing] = [picture, picture.firstElementChild].map((part) => part.getBoundingClientRect());
  const [left, right] = [Math.max(box.left, drawing.left), Math.min(box.right, drawing.right)];
  const cut = [...picture.querySelectorAll("text")].filter((text) => {
    const place = text.getBoundingClientRect();
    return place.left < left - slack || place.right > right + slack;
  });
  return [...cut.map((text) => text.textContent), ...(picture.scrollWidth > picture.clientWidth ? ["it scrolls"] : [])];
}
