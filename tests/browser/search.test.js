import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOMES, PAGES, PHONE, SPOILERS, withPage } from "./site.js";

/**
 * Types `words`, and returns the list of results.
 * @param {import("playwright-core").Page} page
 * @param {string} words
 */
async function search(page, words) {
  await page.locator("#mdbook-searchbar").fill(words);
  await page.keyboard.press("End");
  await page.locator("#mdbook-searchresults-header", { hasText: `'${words}'` }).waitFor();
  return page.locator("#mdbook-searchresults");
}

test("a name leads to the right page first", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html?search=village");
    for (const [words, path] of [
      ["1858D", "trees/index.html"],
      ["1398F", "rounds/index.html"],
      ["Villages", "villages/index.html"],
      ["Controversial Rounds", "rounds/index.html"],
      ["Trees and Segments", "trees/index.html"],
      ["rounds", "rounds/index.html"],
      ["trees", "trees/index.html"],
      ["Деревни", "villages/index.html"],
      ["«спорные РАУНДЫ»", "rounds/index.html"],
      ["TLE", "slips/index.html"],
      ["MLE", "slips/index.html"],
      ["segfault", "slips/index.html"],
      ["Segmentation fault", "slips/index.html"],
      ["index out of bounds", "slips/index.html"],
      ["IndexError: list index out of range", "slips/index.html"],
      ["1398F hints", "rounds/hints.html"],
      ["1858D hints", "trees/hints.html"],
      ["Villages hints", "villages/hints.html"],
      ["sys.stdin.readline", "slips/index.html"],
      ["DP", "trees/tables.html"],
      ["1858D editorial", "trees/brief.html"],
      ["1398F editorial", "rounds/brief.html"],
      ["two pointers", "trees/splits.html"],
      ["sliding window", "trees/splits.html"],
      ["dynamic programming", "trees/tables.html"],
      ["greedy", "rounds/windows.html"],
      ["harmonic", "rounds/harmonic.html"],
      ["prefix positions", "villages/positions.html"],
      ["best runs budget", "trees/tables.html"],
      ["convex hull trick", "trees/envelope.html"],
      ["find_blocks", "rounds/linear.html"],
      ["best_in_prefixes", "trees/splits.html"],
      ["prefix_table", "trees/tables.html"],
      ["extend_row", "trees/sweep.html"],
    ]) {
      const first = await (await search(page, words)).locator("a").first().getAttribute("href");
      assert.ok(first.includes(path), `${words}: ${first}`);
    }
  }));

test("a path in Rust finds the page that explains it", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html?search=village");
    assert.ok(await (await search(page, "std::io")).locator("a[href*='rust-on-a-judge']").count());
  }));

test("a search for a problem quotes its statement, and nothing of its solution", () =>
  withPage(HOMES.disk, {}, async (page) => {
    for (const from of ["index.html", "trees/hints.html"]) {
      await page.goto(`${from}?search=village`);
      for (const words of ["Villages", "rounds", "trees", "1858D", "1398F"]) {
        const teasers = await (await search(page, words)).locator(".teaser:visible").allInnerTexts();
        assert.ok(teasers.length > 0, words);
        assert.doesNotMatch(teasers.join(), SPOILERS, words);
      }
    }
  }));

test("the titles that a problem's number finds spoil nothing", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html?search=village");
    for (const words of ["1858D", "1398F"]) {
      const titles = await (await search(page, words)).locator("a").allInnerTexts();
      assert.ok(titles.length > 1, words);
      assert.doesNotMatch(titles.join(), SPOILERS, words);
    }
  }));

test("only a page that is listed as safe is quoted, so a new one is not", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html?search=village");
    const first = (await search(page, "1858D")).locator("li").first();
    for (const top of ["", "../"]) {
      const quoted = [];
      for (const path of [...PAGES, "new/index.html"]) {
        await first.locator("a").evaluate((link, href) => link.setAttribute("href", href), `${top}${path}?highlight=x`);
        if (await first.locator(".teaser").isVisible()) quoted.push(path.replace(/(\/index)?\.html/, ""));
      }
      assert.deepEqual(quoted, ["index", "judge/tests", "rounds", "rust-on-a-judge", "slips", "trees", "villages"]);
    }
  }));

test("a result can be followed on a site that is not at the top of its host", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto("villages/index.html?search=village");
    await (await search(page, "1858D")).locator("a").first().click();
    await page.waitForURL((url) => url.href.startsWith(`${HOMES.server}trees/index.html`));
  }));

test("a highlighted word leaves the formulas whole", () =>
  withPage(HOMES.disk, {}, async (page) => {
    const formulas = () => page.locator("math").evaluateAll((all) => all.map((math) => math.outerHTML));
    await page.goto("trees/tables.html");
    const plain = await formulas();
    await page.goto("trees/tables.html?highlight=prefix");
    assert.ok((await page.locator("main mark").count()) > 0);
    assert.deepEqual(await formulas(), plain);
  }));

test("a word of one letter or one that the search ignores is not highlighted, and no mark reaches past its own letters", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html?search=village");
    const results = await search(page, "I get a segfault and it, too, is in index x or an infinite loop");
    const bold = await results.locator(".teaser:visible em").allInnerTexts();
    assert.ok(bold.length > 0 && bold.every((word) => /^(segfault|index|infinit|loop)/i.test(word)), `${bold}`);
    await results.locator("a[href*=slips]").first().click();
    await page.waitForURL(/slips/);
    const words = await page.locator("mark").allTextContents();
    assert.deepEqual(new Set(words.map((word) => word.toLowerCase())), new Set(["segfault", "index", "loop"]));
    const overhangs = await page.locator("mark").evaluateAll((marks) =>
      marks.map((mark) => {
        const letters = new Range();
        letters.selectNodeContents(mark);
        return mark.getBoundingClientRect().width - letters.getBoundingClientRect().width;
      }),
    );
    assert.ok(Math.max(...overhangs) < 0.5, `${overhangs}`);
  }));

test("a listing keeps its colours where a mark is taken out", () =>
  withPage(HOMES.disk, {}, async (page) => {
    const keywords = async () => (await page.locator("main pre .hljs-keyword").allTextContents()).join("");
    await page.goto("slips/index.html");
    const plain = await keywords();
    await page.goto("slips/index.html?highlight=for%20in%20if%20let");
    assert.equal(await page.locator("mark").count(), 0);
    assert.ok(plain.includes("for"));
    assert.equal(await keywords(), plain);
  }));

test("a click or a tap on any mark clears them all, and they stay away after a reload", () =>
  withPage(HOMES.server, { viewport: PHONE, hasTouch: true }, async (page) => {
    for (const [word, place] of [
      ["newline", "p > mark"],
      ["readline", "p > code mark"],
      ["readline", "pre mark"],
      // The page has this word only in listings.
      ["iostream", "pre mark"],
    ]) {
      for (const press of ["click", "tap"]) {
        await page.goto(`slips/index.html?highlight=${word}`);
        const colours = await page.locator("main .hljs-keyword").allTextContents();
        await page.locator(place).first()[press]();
        assert.equal(new URL(page.url()).search, "", `${press} on ${place}`);
        await page.locator("mark").first().waitFor({ state: "detached" });
        assert.deepEqual(await page.locator("main .hljs-keyword").allTextContents(), colours);
      }
    }
  }));

/**
 * The contrast of each piece of marked text, as WCAG defines it. This runs in a page that has axe.
 * @param {Element[]} parts The marks, and the elements inside them.
 */
function contrasts(parts) {
  const { Color, getContrast } = window.axe.commons.color;
  /** @param {Element | null} part */
  const isFaded = (part) => part !== null && (getComputedStyle(part).opacity !== "1" || isFaded(part.parentElement));
  return parts.map((part) => {
    const colours = [getComputedStyle(part.closest("mark")).backgroundColor, getComputedStyle(part).color];
    return isFaded(part) ? 1 : getContrast(...colours.map((colour) => new Color().parseString(colour)));
  });
}

test("a mark can be read in every theme, in prose, in a listing and in its hidden lines", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("index.html");
    for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
      await page.evaluate((name) => localStorage.setItem("mdbook-theme", name), theme);
      await page.goto("villages/positions.html?highlight=village%20usize%20solve%20fn");
      for (const place of [`.${theme} p > mark`, "mark .hljs-keyword", "mark .hljs-comment", ".boring mark"]) {
        assert.ok(await page.locator(place).count(), place);
      }
      await page.evaluate(axe.source);
      const worst = Math.min(...(await page.locator("mark, mark *").evaluateAll(contrasts)));
      assert.ok(worst >= 4.5, `${theme}: ${worst}`);
    }
  }));
