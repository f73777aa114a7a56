import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { HOMES, PAGES, PHONE, SPOILERS, outOfSight, unfold, withPage } from "./site.js";

/**
 * mdBook lets its content box scroll, and so hides an overflow from the root.
 * @param {import("playwright-core").Page} page
 */
const overflows = (page) =>
  page.locator("html, .content, main").evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));

/** What a phone would make hard to read. This runs in the page. */
function smallOrCutOff() {
  const small = [...document.querySelectorAll(".drawing text")].filter(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < 11,
  );
  const unmarked = [...document.querySelectorAll(".table-wrapper, .formula, .picture")].filter(
    (box) => box.scrollWidth > box.clientWidth && !getComputedStyle(box, "::before").content.includes("Scroll"),
  );
  return [...small, ...unmarked].map((element) => element.outerHTML.slice(0, 80));
}

// The second look takes one page of each kind, since axe is slow.
const KINDS = ["index.html", "rounds/index.html", "rounds/harmonic.html", "trees/contest.html", "faster/results.html"];

for (const [home, viewport, colorScheme, paths] of [
  ["disk", PHONE, "dark", PAGES],
  ["server", { width: 1280, height: 800 }, "light", KINDS],
]) {
  test(`the pages fit and pass axe: ${home}, ${viewport.width} px, ${colorScheme}`, () =>
    withPage(HOMES[home], { viewport, colorScheme }, async (page) => {
      assert.ok(PAGES.includes("trees/sweep.html"));
      const faults = [];
      for (const path of paths) {
        await page.goto(path);
        await unfold(page);
        if (await overflows(page)) faults.push(`${path} scrolls sideways`);
        faults.push(...(await page.evaluate(smallOrCutOff)).map((fault) => `${path}: ${fault}`));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run("main", { preload: false, resultTypes: ["violations"] }));
        for (const { id, impact, nodes } of violations) {
          if (["serious", "critical"].includes(impact)) faults.push(`${path}: ${id}: ${nodes[0].html}`);
        }
      }
      assert.deepEqual(faults, []);
    }));
}

test("a plot fits a small phone, and no curve runs through a label", () =>
  withPage(HOMES.disk, { viewport: { width: 320, height: 640 } }, async (page) => {
    for (const problem of ["villages", "rounds", "trees"]) {
      await page.goto(`${problem}/recap.html`);
      await unfold(page);
      const faults = await page.locator(".picture").evaluate((picture) => {
        const points = [...picture.querySelectorAll(".stroke")].flatMap((curve) =>
          Array.from({ length: curve.getTotalLength() }, (_, at) => curve.getPointAtLength(at)),
        );
        const isCrossed = (label) => {
          const { x, y, width, height } = label.getBBox();
          return points.some((p) => p.x > x && p.x < x + width && p.y > y && p.y < y + height);
        };
        return [...picture.querySelectorAll("text")].filter(isCrossed).map((label) => label.textContent);
      });
      assert.deepEqual(faults, [], problem);
      assert.deepEqual(await page.locator(".picture").evaluate(outOfSight, 0), [], problem);
    }
  }));

test("every page fits a phone without JavaScript", () =>
  withPage(HOMES.disk, { viewport: PHONE, javaScriptEnabled: false }, async (page) => {
    for (const path of PAGES) {
      await page.goto(path);
      assert.ok(!(await overflows(page)), path);
    }
  }));

for (const [name, home] of Object.entries(HOMES)) {
  test(`formulas have their font: ${name}`, () =>
    withPage(home, {}, async (page) => {
      await page.goto("trees/tables.html");
      const fonts = await page.evaluate(() => document.fonts.load('1em "Latin Modern Math"'));
      assert.equal(fonts.length, 1);
    }));
}

test("nothing on the way to the hints names the method", () =>
  withPage(HOMES.disk, { viewport: { width: 1280, height: 800 } }, async (page) => {
    await page.goto("index.html");
    assert.doesNotMatch(await page.locator("body").innerText(), /positions|harmonic|budget|jump/i);
    for (const problem of ["villages", "rounds", "trees"]) {
      for (const path of [`${problem}/index.html`, `${problem}/hints.html`]) {
        await page.goto(path);
        const text = await page.locator("body").innerText();
        assert.match(text, /The full lesson/);
        assert.doesNotMatch(text, SPOILERS, path);
      }
    }
    await page.locator(".sidebar a:visible", { hasText: "The full lesson" }).last().click();
    await page.locator(".sidebar a:visible", { hasText: "Two windows" }).waitFor();
  }));

test("without JavaScript, the sidebar leads to each lesson and does not name its pages", () =>
  withPage(HOMES.server, { viewport: { width: 1280, height: 800 }, javaScriptEnabled: false }, async (page) => {
    await page.goto("index.html");
    await page.locator("#mdbook-sidebar-toggle").click();
    const sidebar = page.frameLocator(".sidebar-iframe-outer");
    assert.doesNotMatch(await sidebar.locator("body").innerText(), /positions|harmonic|budget|window/i);
    const lessons = sidebar.locator("a[href]:visible", { hasText: "The full lesson" });
    await lessons.nth(2).click();
    await page.waitForURL(/trees\/brute/);
  }));

test("the page for a wrong address has its styles and links, however deep the address", () =>
  withPage(HOMES.server, {}, async (page) => {
    const body = readFileSync(new URL("404.html", HOMES.disk));
    await page.route("**/no/such/page.html", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("no/such/page.html");
    await page.locator(".sidebar a", { hasText: "Villages" }).first().click();
    await page.waitForURL(`${HOMES.server}villages/index.html`);
  }));

test("each page of Going faster links a tuned file and a plot", () =>
  withPage(HOMES.disk, {}, async (page) => {
    for (const path of [...PAGES.filter((path) => path.startsWith("faster/")), "trees/sweep.html"]) {
      await page.goto(path);
      for (const ending of ["-tuned.rs", "#how-the-methods-grow"]) {
        assert.ok(await page.locator(`main a[href$="${ending}"]`).count(), `${path}: ${ending}`);
      }
    }
  }));

test("a browser from 2022 gets the same colours", () =>
  withPage(HOMES.server, { colorScheme: "dark" }, async (page) => {
    const colours = async () => {
      await page.goto("rounds/harmonic.html");
      await page.locator(".stepper").first().waitFor();
      const painted = ["color", "background-color", "border-left-color", "fill", "stroke"];
      return page.locator("main *").evaluateAll(
        (all, painted) => all.map((element) => painted.map((name) => getComputedStyle(element).getPropertyValue(name)).join()),
        painted,
      );
    };
    const today = await colours();
    // To such a browser, the newer colour functions are words without a meaning.
    await page.route("**/*.css", async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/css", body: css.replace(/(light-dark|color-mix|oklch|oklab)\(/g, "unknown(") });
    });
    assert.deepEqual(await colours(), today);
  }));
