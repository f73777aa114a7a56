// An editor whose text is taller than the window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, resultOf, standIn } from "./playground.js";
import { HOMES, PHONE, settle, withPage } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

const PAGE = "trees/index.html";
const KEY = "binary-runs:starter:trees";
const LAPTOP = { width: 900, height: 600 };
// The long lines have no blank to wrap at, since Ace lets such a blank hang over its edge.
const LINES = Array.from({ length: 70 }, (_, i) => `// ${i}${i % 9 ? "" : "long".repeat(33)}`);
const TALL = `${LINES.join("\n")}\nfn solve(s: &[u8], k: usize) -> Vec<usize> { vec![] }`;

/** @param {Page} page */
async function scrolled(page) {
  await settle(page);
  return page.evaluate(() => scrollY);
}

/**
 * Whether the caret, as it is drawn, lies between the menu bar and the bottom of the window.
 * @param {Page} page
 */
async function seesCaret(page) {
  await settle(page);
  const [caret, bar] = await Promise.all([".ace_cursor", "#mdbook-menu-bar"].map((part) => page.locator(part).boundingBox()));
  return caret.y >= Math.max(bar.y + bar.height, 0) && caret.y + caret.height <= page.viewportSize().height;
}

/**
 * Asserts that the menu bar is at the top of the window, or above it.
 * @param {Page} page
 * @param {string} action
 */
async function assertBarAtTop(page, action) {
  await settle(page);
  const { y } = await page.locator("#mdbook-menu-bar").boundingBox();
  assert.ok(y <= 0, `after ${action} it is at ${y}`);
}

/** @param {Page} page */
async function pasteTall(page) {
  await page.goto(PAGE);
  await page.locator(".ace_content").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), TALL);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

for (const viewport of [LAPTOP, PHONE]) {
  test(`the page follows the caret, at ${viewport.width} px`, () =>
    withPage(HOMES.server, { viewport, ...CLIPBOARD }, async (page) => {
      await pasteTall(page);
      assert.ok(await seesCaret(page), "after a paste");
      const keys = { ArrowUp: 45, ArrowDown: 45, "Control+Home": 1, Enter: 45, Backspace: 45, "Control+End": 1, "Control+z": 1 };
      for (const [key, times] of Object.entries(keys)) {
        for (let i = 0; i < times; i++) {
          await page.keyboard.press(key);
          assert.ok(await seesCaret(page), `after ${key}, ${i + 1} times`);
        }
      }
    }));
}

test("typing brings the caret back, with plain keys or composed input", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    await pasteTall(page);
    const browser = await page.context().newCDPSession(page);
    const compose = async () => {
      for (const text of ["k", "ka"]) await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await page.keyboard.insertText("か");
    };
    for (const type of [() => page.keyboard.type("x"), compose]) {
      await settle(page);
      await page.evaluate(() => scrollTo(0, 0));
      assert.ok(!(await seesCaret(page)));
      await type();
      assert.ok(await seesCaret(page));
    }
  }));

test("a click edits the line that it falls on, and neither that nor copying all moves the page", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    await pasteTall(page);
    await settle(page);
    await page.keyboard.press("Control+Home");
    const before = await scrolled(page);
    const { x, y, height } = await page.locator("div.ace_line", { hasText: /^\/\/ 12$/ }).boundingBox();
    await page.mouse.click(x + 200, y + height / 2);
    await page.keyboard.type("!");
    assert.equal(await scrolled(page), before);
    for (const key of ["Control+a", "Control+c"]) {
      await page.keyboard.press(key);
      assert.equal(await scrolled(page), before, key);
    }
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), TALL.replace("// 12\n", "// 12!\n"));
  }));

test("neither a stored draft nor a change in another tab moves the page", () =>
  withPage(HOMES.server, { viewport: LAPTOP }, async (page) => {
    const other = await page.context().newPage();
    await other.goto("index.html");
    /** @param {string} text */
    const store = (text) => other.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
    await store(TALL);
    await page.goto(PAGE);
    assert.equal(await scrolled(page), 0);

    await page.locator(".ace_content").click();
    await settle(page);
    await page.evaluate(() => scrollTo(0, 0));
    await store(`${TALL} // more`);
    await page.waitForFunction(() => window.editors[0].getValue().endsWith("more"));
    assert.equal(await scrolled(page), 0);
  }));

test("a result comes into view, far from the caret", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    await standIn(page);
    await pasteTall(page);
    await page.keyboard.press("Control+Home");
    await page.keyboard.press("Control+Enter");
    assert.match(await resultOf(page.locator(".starter")), /^Wrong answer/);
    await settle(page);
    const { y, height } = await page.locator(".starter .result").boundingBox();
    assert.ok(y >= 0 && y + height <= LAPTOP.height, `${y} to ${y + height}`);
  }));

test("the lines wrap anew when the sidebar opens or closes", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    await pasteTall(page);
    const layout = async () => {
      await settle(page);
      await page.waitForFunction(() => !document.getAnimations().some((motion) => motion instanceof CSSTransition));
      await settle(page);
      return page.locator(".ace_editor").evaluate((editor) => {
        const ends = [...editor.querySelectorAll(".ace_line span")].map((part) => part.getBoundingClientRect().right);
        const { right, height } = editor.getBoundingClientRect();
        return { height, isCutOff: Math.max(...ends) > right };
      });
    };
    const toggled = async () => {
      await page.locator("#mdbook-sidebar-toggle").press("Enter");
      return layout();
    };
    const [wide, narrow] = [await layout(), await toggled()];
    assert.ok(!wide.isCutOff && !narrow.isCutOff && narrow.height > wide.height, JSON.stringify([wide, narrow]));
    assert.deepEqual(await toggled(), wide);
  }));

test("a jump upwards does not leave the menu bar in the middle of the text", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    await pasteTall(page);
    for (const key of ["Control+Home", "Control+End", "PageUp"]) {
      await settle(page);
      await page.keyboard.press(key);
      await assertBarAtTop(page, key);
    }
  }));

/** @type {Record<string, (button: import("playwright-core").Locator) => Promise<void>>} */
const PRESSES = { mouse: (button) => button.click(), Enter: (button) => button.press("Enter"), Space: (button) => button.press("Space") };

for (const viewport of [LAPTOP, PHONE]) {
  test(`Reset brings the blank editor into view, ready for typing, at ${viewport.width} px`, () =>
    withPage(HOMES.server, { viewport, ...CLIPBOARD }, async (page) => {
      page.on("dialog", (dialog) => dialog.accept());
      for (const [way, press] of Object.entries(PRESSES)) {
        await pasteTall(page);
        await settle(page);
        await press(page.locator(".reset-button"));
        assert.ok(await seesCaret(page), way);
        await page.keyboard.type("x");
        const [text, blank] = await page.evaluate(() => [window.editors[0].getValue(), window.editors[0].originalCode]);
        assert.equal(text, `x${blank}`, way);
      }
    }));
}

test("a Reset that erases nothing moves neither the page nor the focus", () =>
  withPage(HOMES.server, { viewport: LAPTOP, ...CLIPBOARD }, async (page) => {
    const button = page.locator(".reset-button");
    // With no listener, the question is answered with Cancel.
    for (const [state, open] of Object.entries({ untouched: () => page.goto(PAGE), cancelled: () => pasteTall(page) })) {
      await open();
      for (const [way, press] of Object.entries(PRESSES)) {
        await settle(page);
        // The editor's first line is then above the window.
        await button.evaluate((button) => scrollBy(0, button.getBoundingClientRect().top - 150));
        const before = await scrolled(page);
        await press(button);
        assert.equal(await scrolled(page), before, `${state}, ${way}`);
        assert.ok(await button.evaluate((button) => button === document.activeElement), `${state}, ${way}`);
      }
    }
  }));

test("erasing a long text near the end of a page does not leave the menu bar in the middle of the text", () =>
  withPage(HOMES.server, { viewport: PHONE }, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    const starter = page.locator(".starter").last();
    const erasers = {
      Reset: () => starter.locator(".reset-button").click(),
      Undo: () => page.keyboard.press("Control+z"),
    };
    // The page becomes shorter, so it is the browser that scrolls upwards.
    for (const [way, erase] of Object.entries(erasers)) {
      await page.goto("villages/exercises.html");
      await starter.locator(".ace_content").click({ position: { x: 30, y: 8 } });
      await page.keyboard.insertText("//\n".repeat(25));
      await settle(page);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await settle(page);
      await erase();
      await assertBarAtTop(page, way);
    }
  }));
