import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { HOMES, PAGES, unfold, withPage } from "./site.js";

const PLAYGROUND = "https://play.rust-lang.org/**";

/**
 * Does what the Playground would.
 * @param {{code: string, edition: string}} request
 * @returns {string}
 */
function compileAndRun({ code, edition }) {
  const folder = mkdtempSync(join(tmpdir(), "listing-"));
  try {
    const program = join(folder, "main");
    execFileSync("rustc", ["-", "--edition", edition, "-Awarnings", "-o", program], { input: code });
    return execFileSync(program, { encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {import("playwright-core").Locator} listing
 * @returns {Promise<string>}
 */
async function pressRun(listing) {
  await listing.hover();
  await listing.locator(".play-button").click();
  return listing.locator(".result", { hasNotText: "Running..." }).innerText();
}

for (const [name, home] of Object.entries(HOMES)) {
  test(`the copy button yields the exported file: ${name}`, () =>
    withPage(home, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
      for (const problem of ["villages", "rounds", "trees"]) {
        await page.goto(`${problem}/contest.html`);
        await page.locator(".contest pre").hover();
        await page.locator(".contest .clip-button").click();
        const command = ["run", "--quiet", "--locked", "--", "export", problem];
        const exported = execFileSync("cargo", command, { encoding: "utf8" });
        assert.equal(await page.evaluate(() => navigator.clipboard.readText()), exported);
      }
    }));

  test(`Run says so when the Playground is away: ${name}`, () =>
    withPage(home, {}, async (page) => {
      await page.route(PLAYGROUND, (route) => route.abort());
      await page.goto("villages/positions.html");
      assert.match(await pressRun(page.locator("pre.playground").first()), /Playground Communication/);
      await page.locator("[name=s]").fill("11");
      assert.match(await page.locator(".sentence").innerText(), /2 0\.$/);
    }));
}

test("every Run button posts a program that works, and one with a visible main prints", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.route(PLAYGROUND, (route) =>
      route.fulfill({
        json: { result: compileAndRun(route.request().postDataJSON()), error: null },
        headers: { "access-control-allow-origin": "*" },
      }),
    );
    let printing = 0;
    for (const path of PAGES) {
      await page.goto(path);
      await unfold(page);
      for (const listing of await page.locator("pre.playground:not(:has(.no_run))").all()) {
        const hasMain = (await listing.innerText()).includes("fn main");
        const output = await pressRun(listing);
        assert.doesNotMatch(output, hasMain ? /Playground|No output/ : /Playground/, path);
        printing += Number(hasMain);
      }
    }
    assert.ok(printing > 0);
  }));

test("a listing's hidden lines stay hidden without JavaScript", () =>
  withPage(HOMES.disk, { javaScriptEnabled: false }, async (page) => {
    await page.goto("rounds/linear.html");
    assert.ok((await page.locator(".boring").count()) > 0);
    assert.equal(await page.locator(".boring:visible").count(), 0);
  }));
