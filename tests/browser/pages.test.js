import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOMES, PAGES, unfold, withPage } from "./site.js";

const PHONE = { width: 375, height: 700 };
const DESKTOP = { width: 1280, height: 800 };

for (const [home, viewport, colorScheme] of [
  ["disk", PHONE, "light"],
  ["disk", DESKTOP, "dark"],
  ["server", PHONE, "dark"],
  ["server", DESKTOP, "light"],
]) {
  test(`every page fits and passes axe: ${home}, ${viewport.width} px, ${colorScheme}`, () =>
    withPage(HOMES[home], { viewport, colorScheme }, async (page) => {
      assert.ok(PAGES.includes("trees/sweep.html"));
      const faults = [];
      for (const path of PAGES) {
        await page.goto(path);
        await unfold(page);
        // mdBook lets its content box scroll, and so hides an overflow from the root.
        const wide = await page
          .locator("html, .content, main")
          .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
        if (wide) faults.push(`${path} scrolls sideways`);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run("main", { preload: false }));
        for (const { id, impact, nodes } of violations) {
          if (["serious", "critical"].includes(impact)) faults.push(`${path}: ${id}: ${nodes[0].html}`);
        }
      }
      assert.deepEqual(faults, []);
    }));
}

for (const [name, home] of Object.entries(HOMES)) {
  test(`formulas have their font: ${name}`, () =>
    withPage(home, {}, async (page) => {
      await page.goto("trees/tables.html");
      const fonts = await page.evaluate(() => document.fonts.load('1em "Latin Modern Math"'));
      assert.equal(fonts.length, 1);
    }));

  test(`search finds the techniques by name: ${name}`, () =>
    withPage(home, {}, async (page) => {
      for (const [words, path] of [
        ["prefix positions", "villages/positions.html"],
        ["harmonic counting", "rounds/harmonic.html"],
        ["best runs budget", "trees/tables.html"],
        ["upper envelope", "trees/envelope.html"],
        ["convex hull trick", "trees/envelope.html"],
      ]) {
        await page.goto(`index.html?search=${encodeURIComponent(words)}`);
        const first = await page.locator("#mdbook-searchresults a").first().getAttribute("href");
        assert.ok(first.includes(path), `${words}: ${first}`);
      }
    }));
}

test("the print page opens its folded parts, and folds them again", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto("print.html");
    await page.evaluate(() =>
      window.addEventListener("beforeprint", () => {
        window.foldedInPrint = document.querySelectorAll("details:not([open])").length;
      }),
    );
    await page.pdf();
    assert.equal(await page.evaluate(() => window.foldedInPrint), 0);
    assert.ok((await page.locator("details:not([open])").count()) > 0);
  }));
