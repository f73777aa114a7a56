import assert from "node:assert/strict";
import { test } from "node:test";
import { HOMES, PAGES, withPage } from "./site.js";

test("after a click on a figure or a listing, an arrow does not turn the page", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto("rounds/linear.html");
    await page.evaluate(() => document.addEventListener("keydown", () => (window.mdbookSawIt = true)));
    await page.locator("[name=s]").fill("0?11");
    await page.locator(".picture svg").click();
    await page.keyboard.press("ArrowRight");
    assert.match(await page.locator(".progress").innerText(), /^1 of/);
    for (const box of ["figcaption", "pre > code", "td"]) {
      await page.locator(`main ${box}`).first().click();
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await page.evaluate(() => window.mdbookSawIt), undefined);
    await page.reload();
    await page.locator(".sentence", { hasText: "4 2 1 0." }).waitFor();
    assert.equal(await page.locator("[name=s]").inputValue(), "0?11");

    await page.locator("main p").first().click({ position: { x: 2, y: 2 } });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/recap/);
  }));

test("an arrow in a hint does not turn to the solution, however the hint was entered", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("rounds/hints.html");
    await page.evaluate(() => document.addEventListener("keydown", ({ key }) => (window.turned ||= key === "ArrowRight")));
    for (const key of ["Tab", "Enter", "Tab", "Tab", "Enter", "ArrowRight", "Tab", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.locator("main details[open] a:focus").count(), 1);
    // The last click is on the box's own margin.
    for (const part of ["details p", "details:not([open]) summary", "details"]) {
      await page.locator(`main ${part}`).first().click({ position: { x: 2, y: 2 } });
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await page.evaluate(() => window.turned), false);
    assert.match(page.url(), /hints/);
  }));

test("no arrow turns a page of hints forwards, wherever the focus is, and one still turns it back", () =>
  withPage(HOMES.disk, {}, async (page) => {
    for (const problem of ["villages", "rounds", "trees"]) {
      await page.goto(`${problem}/hints.html`);
      await page.evaluate(() => document.addEventListener("keydown", ({ key }) => (window.turned ||= key === "ArrowRight")));
      await page.keyboard.press("ArrowRight");
      await page.locator("main > p").first().click({ position: { x: 2, y: 2 } });
      await page.keyboard.press("ArrowRight");
      for (const part of [".sidebar a.active", ".nav-chapters.next", "#mdbook-theme-toggle"]) await page.locator(part).press("ArrowRight");
      assert.equal(await page.evaluate(() => window.turned), undefined);
      assert.match(page.url(), /hints/);
      await page.keyboard.press("ArrowLeft");
      await page.waitForURL(/index/);
    }
  }));

test("an arrow that is held down does not turn a page of hints while that loads", () =>
  withPage(HOMES.server, {}, async (page) => {
    // The script after mdBook's own is held back.
    const held = new Promise((resolve) => page.route("**/keys*.js", resolve, { times: 1 }));
    await page.goto("rounds/hints.html", { waitUntil: "commit" });
    const route = await held;
    await page.waitForFunction(() => window.playground_text, null, { polling: 50 });
    await page.evaluate(() => document.addEventListener("keydown", () => (window.turned = true)));
    await page.keyboard.press("ArrowRight");
    await route.continue();
    await page.waitForLoadState();
    assert.equal(await page.evaluate(() => window.turned), undefined);
    assert.match(page.url(), /hints/);
  }));

test("the editor leaves to the browser the keys of the commands that it does not offer", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto("rounds/index.html");
    await page.locator(".ace_content").click();
    await page.evaluate(() => document.addEventListener("keydown", (event) => (window.last = event), true));
    for (const key of ["Control+f", "Control+h", "Control+l", "Control+k", "Control+,", "Alt+e", "Alt+Shift+e", "F1"]) {
      await page.keyboard.press(key);
      assert.equal(await page.evaluate(() => window.last.defaultPrevented), false, key);
    }
    const loaders = () => Object.values(window.editors[0].commands.commands).filter(({ exec }) => /loadModule|prompt/.test(exec));
    assert.deepEqual(await page.evaluate(loaders), []);
  }));

test("Tab reaches every summary of every page, and Enter unfolds it", () =>
  withPage(HOMES.disk, {}, async (page) => {
    let reached = 0;
    for (const path of PAGES) {
      await page.goto(path);
      await page.locator(".skip").press("Enter");
      const folded = page.locator("main details:not([open]) > summary:visible");
      for (let presses = 0; await folded.count(); presses++) {
        // In an editor, Tab indents.
        await page.keyboard.press((await page.locator("textarea:focus").count()) ? "Escape" : "Tab");
        assert.ok(presses < 100, `${path}: Tab skips ${await folded.first().innerText()}`);
        if (await page.locator("summary:focus").count()) {
          await page.keyboard.press("Enter");
          reached++;
        }
      }
    }
    assert.ok(reached > 30);
  }));

test("Tab reaches the skip link, the toggles, Copy and Run", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto("villages/brute.html");
    /** @param {string} selector */
    const tabTo = async (selector) => {
      for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
        assert.ok(presses < 80, selector);
        await page.keyboard.press("Tab");
      }
    };
    await page.keyboard.press("Tab");
    assert.ok((await page.locator(".skip:focus").boundingBox()).y >= 0);
    await tabTo(".chapter-fold-toggle");
    await page.keyboard.press("Enter");
    assert.ok(await page.locator(".sidebar a", { hasText: "Hints" }).first().isHidden());
    await tabTo("#mdbook-sidebar-toggle");
    await page.keyboard.press("Space");
    assert.equal(await page.locator("#mdbook-sidebar-toggle").getAttribute("aria-expanded"), "false");
    await page.locator(".skip").press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("main h1 a:focus").count(), 1);
    await tabTo(".clip-button");
    await tabTo(".play-button");
  }));
