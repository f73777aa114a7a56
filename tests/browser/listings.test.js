import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLIPBOARD, CORS, OUTAGES, PLAYGROUND, evaluate, pressCopy, pressRun, resultOf, standIn } from "./playground.js";
import { HOMES, unfold, withPage } from "./site.js";

for (const [name, home] of Object.entries(HOMES)) {
  test(`Copy yields the file that can be downloaded: ${name}`, () =>
    withPage(home, CLIPBOARD, async (page) => {
      await page.goto("trees/contest.html");
      const listings = await page.locator(".contest").all();
      assert.equal(listings.length, 6);
      for (const listing of listings) {
        const file = new URL(await listing.locator("a[download]").getAttribute("href"), `${HOMES.disk}trees/`);
        assert.equal(await pressCopy(listing), readFileSync(file, "utf8"));
      }
    }));
}

test("a solution copies and runs as a whole program, and an excerpt has no Run button", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    await standIn(page);
    await page.goto("rounds/exercises.html");
    await unfold(page);
    const solution = page.locator(".answer pre", { hasText: "fn lifts" });
    assert.deepEqual(await evaluate(await pressCopy(solution)), { result: "[3, 2, 0]\n", error: null });
    assert.equal(await pressRun(solution), "[3, 2, 0]\n");
    await page.goto("rounds/linear.html");
    assert.equal(await page.locator("pre", { hasText: "pub struct Block" }).first().locator(".play-button").count(), 0);
  }));

test("a transcript copies as its commands", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    await page.goto("judge/index.html");
    assert.equal(
      await pressCopy(page.locator("pre", { hasText: "$ binary-runs export" })),
      "binary-runs export trees --method tables > trees-tables.rs\nbinary-runs judge trees trees-tables.rs",
    );
  }));

for (const [when, answer, words] of [
  ["is away", OUTAGES.away, /could not be reached/],
  ["is broken", OUTAGES.broken, /status 502/],
  ["runs out of time", OUTAGES.late, /^.*busy.*Run again/],
]) {
  test(`Run says what to do when the Playground ${when}`, () =>
    withPage(HOMES.disk, {}, async (page) => {
      await page.route(PLAYGROUND, answer);
      await page.goto("villages/positions.html");
      const said = await pressRun(page.locator("pre.playground").first());
      assert.match(said, words);
      assert.match(said, /rustc --edition 2024 main.rs/);
    }));
}

test("Run outwaits the Playground's own limit, but not for ever", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.clock.install();
    await page.goto("villages/positions.html");
    const listing = page.locator("pre.playground").first();
    const press = async () => {
      const asked = new Promise((resolve) => page.route(PLAYGROUND, resolve, { times: 1 }));
      await listing.locator(".play-button").click();
      return asked;
    };
    const route = await press();
    await page.clock.fastForward(15_000);
    await route.fulfill({ json: { result: "<b>late</b>" }, headers: CORS });
    assert.equal(await resultOf(listing), "<b>late</b>");
    await press();
    await page.clock.fastForward(31_000);
    assert.match(await resultOf(listing), /did not answer within 30 s.*rustc/s);
  }));

test("a listing's hidden lines stay hidden without JavaScript", () =>
  withPage(HOMES.disk, { javaScriptEnabled: false }, async (page) => {
    await page.goto("rounds/linear.html");
    assert.ok((await page.locator(".boring").count()) > 0);
    assert.equal(await page.locator(".boring:visible").count(), 0);
  }));

/**
 * The contrast of a button's icon with the button. This runs in the page.
 * @param {Element} button
 */
function contrast(button) {
  const { color, backgroundColor } = getComputedStyle(button);
  const luminance = (/** @type {string} */ fillStyle, filter = "none") => {
    const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { fillStyle, filter });
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  // Copy's icon is a black picture behind a filter.
  const icon = button.matches(".clip-button") ? luminance("black", getComputedStyle(button, "::before").filter) : luminance(color);
  return Math.exp(Math.abs(Math.log(icon / luminance(backgroundColor))));
}

test("the icons of Run and Copy stand out in every theme", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto("villages/brute.html");
    for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
      await page.evaluate((name) => localStorage.setItem("mdbook-theme", name), theme);
      await page.reload();
      assert.equal(await page.locator(`html.${theme}`).count(), 1);
      for (const button of [".play-button", ".clip-button"]) {
        const ratio = await page.locator(button).first().evaluate(contrast);
        assert.ok(ratio >= 3, `${theme}, ${button}: ${ratio}`);
      }
    }
  }));
