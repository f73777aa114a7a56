import assert from "node:assert/strict";
import { test } from "node:test";
import { HOMES, PHONE, outOfSight, withPage } from "./site.js";

/** The figure, its page, what to type, and the end of the sentence that must follow. */
const FIGURES = [
  ["villages-positions", "villages/positions.html", { s: "1101", k: "1" }, "2 4 0."],
  ["rounds-windows", "rounds/windows.html", { s: "0?11", x: "2" }, "has 2 sets."],
  ["rounds-harmonic", "rounds/harmonic.html", { s: "0?11", x: "3" }, "1 set, found in 2 jumps."],
  ["rounds-streaks", "rounds/harmonic.html", { s: "010101010", x: "3" }, "x is only 3."],
  ["rounds-linear", "rounds/linear.html", { s: "0?11" }, "4 2 1 0."],
  ["trees-windows", "trees/windows.html", { s: "0101", k: "1", a: "3" }, "3 · 3 + 1 = 10."],
  ["trees-tables", "trees/tables.html", { s: "0101", k: "1" }, "prefix[4][1] = 3."],
  ["trees-splits", "trees/splits.html", { s: "0101", k: "1" }, "4 7 10 13."],
  ["trees-envelope", "trees/envelope.html", { s: "0101", k: "1", a: "3" }, "4 7 10 13."],
  ["trees-sweep", "trees/sweep.html", { s: "0101", k: "1" }, "(1, 2), (2, 1)."],
];

FIGURES.forEach(([name, path, fields, ending], i) => {
  const [where, home] = Object.entries(HOMES)[i % 2];
  test(`${name} answers to typing and stepping: ${where}`, () =>
    withPage(home, { viewport: PHONE }, async (page) => {
      await page.goto(path);
      const figure = page.locator(`figure[data-live=${name}]`);
      const part = (/** @type {string} */ name) => figure.locator(`[name=${name}]`);
      const picture = () => figure.locator(".picture").innerHTML();
      const sample = await picture();

      for (const [field, text] of Object.entries(fields)) {
        await part(field).clear();
        await part(field).pressSequentially(text);
      }
      const finished = await picture();
      assert.notEqual(finished, sample);
      const sentence = await figure.locator(".sentence").innerText();
      assert.ok(sentence.endsWith(ending), sentence);

      await part("next").click();
      const first = await picture();
      assert.match(await figure.locator(".progress").innerText(), /^1 of/);
      await page.keyboard.press("ArrowRight");
      assert.ok(![first, finished].includes(await picture()));
      await page.keyboard.press("ArrowLeft");
      assert.equal(await picture(), first);
      await part("back").click();
      assert.equal(await picture(), finished);
      await part("step").press("Home");
      assert.equal(await picture(), first);

      for (const [text, message] of [
        ["1<img src=x onerror=alert(1)>", /Character 2/],
        ["1".repeat(5000), /Too long/],
        ["", /Type a string/],
      ]) {
        await part("s").fill(text);
        assert.match(await figure.locator(".error").innerText(), message);
        assert.equal(await part("s").inputValue(), text);
        assert.equal(await figure.locator("img").count(), 0);
      }
      await part("s").fill("01".repeat(16));
      assert.equal(await figure.locator(".error").innerText(), "");
      assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
      assert.equal(page.url(), home + path);
    }));
});

test("each plot, each figure's sample and each caption's example fit a phone", () =>
  withPage(HOMES.disk, { viewport: PHONE }, async (page) => {
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto("print.html");
    await page.locator(".stepper").first().waitFor();
    let examples = 0;
    for (const figure of await page.locator("figure").all()) {
      const caption = (await figure.locator("figcaption").textContent()).replace(/\s+/g, " ");
      assert.deepEqual(await figure.locator(".picture").evaluate(outOfSight, 0.5), [], caption);
      const [, s, letter, value] = caption.match(/Try ([01?]+)(?: with (\w)=(\d+))?/) ?? [];
      if (!s) continue;
      await figure.locator("[name=s]").fill(s);
      if (letter) await figure.locator(`[name=${letter}]`).fill(value);
      assert.deepEqual(await figure.locator(".picture").evaluate(outOfSight, 0.5), [], s);
      examples++;
    }
    assert.ok(examples >= 5);
  }));

test("every figure shows its sample without JavaScript", () =>
  withPage(HOMES.disk, { javaScriptEnabled: false }, async (page) => {
    for (const [name, path] of FIGURES) {
      await page.goto(path);
      assert.ok(await page.locator(`[data-live=${name}] svg`).isVisible());
      assert.ok(await page.locator(`[data-live=${name}] [name=next]`).isHidden());
    }
  }));

test("a wide figure follows its step, and a field has room for its greatest value", () =>
  withPage(HOMES.disk, { viewport: PHONE }, async (page) => {
    await page.goto("villages/positions.html");
    await page.locator("[name=k]").fill("300000");
    assert.ok(await page.locator("[name=k]").evaluate((field) => field.scrollWidth <= field.clientWidth));

    await page.goto("trees/splits.html");
    await page.locator("[name=s]").fill("01".repeat(16));
    for (const step of ["30", "2", "18"]) {
      await page.locator("[name=step]").fill(step);
      const { x } = await page.locator(".picture text.current").first().boundingBox();
      assert.ok(x > 0 && x < PHONE.width - 20, `step ${step} is at ${x}`);
    }
  }));
