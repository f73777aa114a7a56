import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { HOMES, unfold, withPage } from "./site.js";

/**
 * The text of each sheet.
 * @param {import("playwright-core").Page} page
 */
async function sheets(page) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  return text.split("\f").map((sheet) => sheet.normalize("NFKC").replace(/\s+/g, " ").trim());
}

test("one page prints as the reader has it folded", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("villages/exercises.html");
    await page.locator("summary", { hasText: "Hint" }).first().click();
    const text = (await sheets(page)).join(" ");
    assert.ok(text.includes("Imagine the road") && text.includes("Your code goes here"));
    assert.ok(!text.includes("two laps are enough"));
  }));

test("the whole book has contents, and its hints and solutions start on their own sheets", () =>
  withPage(HOMES.disk, { colorScheme: "dark" }, async (page) => {
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto("print.html");
    for (const link of await page.locator(".contents a").all()) {
      const number = (await link.innerText()).match(/^[\d.]*/)[0];
      assert.ok((await page.locator(`[id="${(await link.getAttribute("href")).slice(1)}"]`).innerText()).startsWith(number));
    }
    const all = await sheets(page);
    assert.match(all[0], /^Contents Introduction 1\. Villages 1\.1\. Hints/);
    assert.doesNotMatch(all[0], /harmonic/);
    assert.ok((await page.locator(".contents a", { hasText: "The full lesson" }).count()) >= 3);
    for (const start of ["2.1. Hints", "3.2. 1858D", "A circular road (easy): Hint Imagine", "Worthless oaks (easy): Hint"]) {
      assert.ok(all.some((sheet) => sheet.startsWith(start)), start);
    }

    await page.emulateMedia({ media: "print" });
    const styles = await page.locator("main code:visible").evaluateAll((all) =>
      all.map((code) => `${getComputedStyle(code).color} on ${getComputedStyle(code).backgroundColor}`),
    );
    assert.deepEqual(styles.filter((style) => !/^rgb\(0, 0, 0\) on rgba\(.*, 0(\.0\d+)?\)$/.test(style)), []);
  }));

test("on A4 with wide margins, no table is cut off", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto("print.html");
    await page.emulateMedia({ media: "print" });
    for (const marginMm of [12.7, 20, 25.4]) {
      await page.setViewportSize({ width: Math.floor(((210 - 2 * marginMm) * 96) / 25.4), height: 1000 });
      await unfold(page);
      const cut = await page.locator(".table-wrapper").evaluateAll((all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.querySelector("tr").innerText}: ${box.scrollWidth - box.clientWidth} px`),
      );
      assert.deepEqual(cut, [], `${marginMm} mm`);
    }
  }));
