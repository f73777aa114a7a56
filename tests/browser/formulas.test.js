import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD } from "./playground.js";
import { HOMES, withPage } from "./site.js";

/** @param {import("playwright-core").Locator} part */
async function copy(part) {
  await part.first().evaluate((element) => getSelection().selectAllChildren(element));
  await part.page().keyboard.press("Control+c");
  return part.page().evaluate(() => navigator.clipboard.readText());
}

test("a formula is copied as a line of text that keeps its meaning", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    for (const [path, selector, text] of [
      ["rounds/index", "p:has-text('Limits.')", "Limits. 1 ≤ n ≤ 1,000,000. You have 2 seconds and 256 MB."],
      ["trees/index", "p:has-text('Limits.')", "Limits. 1 ≤ t ≤ 1000, 1 ≤ n ≤ 3000 and 0 ≤ k ≤ n. The n of"],
      ["rounds/harmonic", ".formula", "3n(1 + 1/2 + 1/3 + ⋯ + 1/n)"],
      ["rounds/harmonic", "p:has-text('14.4')", "1 + ⌊log_2 n⌋ groups. So the method takes O(n log n) time"],
      ["rounds/windows", "msup > mn", "10^12"],
      ["trees/windows", "p:has-text('Pick a')", "a ⋅ l_0 + l_1"],
      ["rounds/recap", "main", "O(n log^2 n)"],
      ["trees/brute", "main", "O(2^n n)"],
    ]) {
      await page.goto(`${path}.html`);
      const copied = await copy(page.locator(selector));
      assert.ok(copied.includes(text), copied);
    }
  }));

test("a copied page keeps its paragraphs and its listings' lines, and not what is hidden", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    await page.goto("rounds/harmonic.html");
    const copied = await copy(page.locator("main"));
    assert.match(copied, /\nFailed jumps are few\n+A success moves e by x,/);
    assert.match(copied, /\nfn main\(\) \{\n {4}for /);
    assert.doesNotMatch(copied, /mod harmonic|They agree/);
    // A field for rich text would take any other form first.
    assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["text/plain"]);
  }));

test("the book has no kind of formula that a copy would flatten", () =>
  withPage(HOMES.disk, { javaScriptEnabled: false }, async (page) => {
    await page.goto("print.html");
    assert.equal(await page.locator("math :not(semantics, mrow, mi, mn, mo, mtext, msup, msub, mfrac, msqrt)").count(), 0);
  }));
