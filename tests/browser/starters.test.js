import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, OUTAGES, PLAYGROUND, evaluate, pressCopy, pressRun, resultOf, standIn } from "./playground.js";
import { HOMES, PHONE, withPage } from "./site.js";

const KEY = "binary-runs:starter:longest-zero-run";
const PAGE = "villages/exercises.html";
const LITTLE_MEMORY = { mib: 64 };
const RIGHT = `fn longest_zero_run(s: &[u8], k: usize) -> usize {
(1..=s.len()).filter(|&n| s.windows(n).any(|w| w.iter().filter(|&&c| c == b'1').count() <= k)).count()
}`;

/** @param {import("playwright-core").Page} page */
const starterOf = (page) => page.locator("[data-starter=longest-zero-run]");

/**
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 */
const focused = (page, selector) => starterOf(page).locator(`${selector}:focus`).count();

/** @param {import("playwright-core").Page} page */
const typed = (page) => page.evaluate(() => window.editors[1].getValue());

/**
 * @param {import("playwright-core").Page} page
 * @param {string} text
 */
async function replaceText(page, text, starter = starterOf(page)) {
  await starter.locator(".ace_content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/** @param {string} said */
const linesInError = (said) => said.match(/(?<=^error.*\n *--> src.main.rs:)\d+/gm);

test("a reader fails, types, passes, comes back and resets, on a dark phone", () =>
  withPage(HOMES.server, { viewport: PHONE, colorScheme: "dark", ...CLIPBOARD }, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    const starter = starterOf(page);
    const blank = await typed(page);
    assert.match(await pressRun(starter), /^Wrong answer on s = 0, k = 0\nexpected: 1\n +got: 0/);

    await replaceText(page, "fn longest_zero_run(s: &[u8], k: usize) -> usize { s[k].into() }");
    await page.keyboard.type(" // typed?");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+Enter");
    assert.match(await resultOf(starter), /got: 48/);

    await replaceText(page, RIGHT);
    await page.goto("index.html");
    await page.goto(PAGE);
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), RIGHT);
    assert.match(await pressRun(starter), /^All \d+ tiny inputs passed. Speed was not tested/);
    const copy = await pressCopy(starter.locator("pre.playground"));
    assert.match((await evaluate(copy)).result, /^All /);
    await replaceText(page, copy);
    assert.match(await pressRun(starter), /^All /);

    assert.match(await starter.locator(".reset-button").getAttribute("title"), /erase/i);
    // With no listener, the question is answered with Cancel.
    await starter.locator(".reset-button").click();
    assert.equal(await typed(page), copy);
    page.once("dialog", (dialog) => dialog.accept());
    await starter.locator(".reset-button").click();
    await page.reload();
    assert.equal(await typed(page), blank);
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), null);
  }));

test("a wrong answer comes into view with the way to the Mistakes page", () =>
  withPage(HOMES.server, { viewport: PHONE }, async (page) => {
    await standIn(page);
    await page.goto("rounds/index.html");
    const [starter, link] = [page.locator(".starter"), page.locator(".starter a[href='mistakes.html']")];
    await starter.locator(".ace_content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(`fn solve(s: &[u8]) -> Vec<usize> {${"dbg!(s);\n".repeat(60)}vec![] }`);
    assert.ok(await link.isHidden());
    await page.keyboard.press("Control+Enter");
    assert.match(await resultOf(starter), /^Wrong answer/);
    for (const part of [starter.locator(".result"), link]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.height, `${y} to ${y + height}`);
    }
    await replaceText(page, "fn solve(s: &[u8]) -> Vec<usize> { brute::solve(s) }", starter);
    assert.match(await pressRun(starter), /^All /);
    assert.ok(await link.isHidden());
  }));

test("in Trees, what is left over from an earlier input leads to that slip, and not to Mistakes", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto("trees/index.html");
    const [starter, links] = [page.locator(".starter"), page.locator(".starter a:visible")];
    const text = `static mut BEST: [usize; 3000] = [0; 3000];
fn solve(s: &[u8], k: usize) -> Vec<usize> {
(0..).zip(brute::solve(s, k)).map(|(a, beauty)| unsafe { BEST[a] = BEST[a].max(beauty); BEST[a] }).collect()
}`;
    assert.equal(await links.count(), 0);
    await replaceText(page, text, starter);
    assert.match(await pressRun(starter), /^Failed after other inputs.*s = 01, k = 0/s);
    await links.click();
    assert.match(await page.locator(":target").innerText(), /first case is right/);
  }));

test("a result stays while the reader types, and is marked for as long as the text differs", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    const [starter, note] = [starterOf(page), starterOf(page).locator(".earlier")];
    await replaceText(page, "fn longest_zero_run(s: &[u8], k: usize) -> usize {\n\ns }");
    assert.ok(await note.isHidden());
    const asked = new Promise((resolve) => page.route(PLAYGROUND, resolve, { times: 1 }));
    await page.keyboard.press("Control+Enter");
    const route = await asked;
    await replaceText(page, "// shorter");
    await route.fallback();
    assert.match(await resultOf(starter), /^ *Compiling.*mismatched types/s);
    assert.ok(await note.isVisible());

    await replaceText(page, "fn longest_zero_run(s: &[u8], k: usize) -> usize { 7 }");
    await page.keyboard.press("Control+Enter");
    const said = await resultOf(starter);
    assert.match(said, /^Wrong answer/);
    assert.ok(await note.isHidden());
    await page.keyboard.type("x");
    assert.ok(await note.isVisible());
    assert.equal(await starter.locator(".result:visible").innerText(), said);
    await page.keyboard.press("Backspace");
    assert.ok(await note.isHidden());
  }));

test("an exercise's solution passes in its editor, whether copied or selected", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    await standIn(page);
    let tried = 0;
    for (const problem of ["villages", "rounds", "trees"]) {
      await page.goto(`${problem}/exercises.html`);
      for (const starter of await page.locator(".starter").all()) {
        const solution = starter.locator("~ details", { has: page.locator("summary", { hasText: "Solution" }) }).first();
        await solution.locator("summary").click();
        const select = async () => {
          await solution.locator("pre > code").selectText();
          await page.keyboard.press("Control+c");
        };
        for (const take of [() => pressCopy(solution), select]) {
          await page.evaluate(() => navigator.clipboard.writeText("nothing was copied"));
          await take();
          await replaceText(page, "", starter);
          await page.keyboard.press("Control+v");
          assert.match(await pressRun(starter), /^All \d+ tiny inputs passed/);
          tried++;
        }
      }
    }
    assert.equal(tried, 8);
  }));

test("zeros and blanks are pasted at the caret of a fresh editor, as any text is", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    for (const text of ["0000", " ", "\n", "0110"]) {
      await page.goto(PAGE);
      await replaceText(page, "// ab");
      await page.keyboard.press("ArrowLeft");
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("Control+v");
      assert.equal(await typed(page), `// a${text}b`);
    }
  }));

test("only an error in the check is followed by what the check needs", () =>
  withPage(HOMES.server, CLIPBOARD, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    for (const [text, isInCheck] of [
      [`${RIGHT}\nfn main() {}`, true],
      [RIGHT.replace("k: usize", "k: usize, j: usize"), true],
      ["fn longest_zero_run(s: &[u8], k: usize) -> usize { cmp::max(s.len(), k) }", false],
      ["fn longest_zero_run(s: &[u8], k: usize) -> usize { s }", false],
    ]) {
      await replaceText(page, text);
      const said = await pressRun(starterOf(page));
      assert.match(said, /^error/m);
      assert.equal(/^.*the check.*\n +fn longest_zero_run\(/.test(said), isInCheck, said);
    }
  }));

test("a misnamed function is told its name, and is not offered the brute force in its place", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto("rounds/index.html");
    const starter = page.locator(".starter");
    for (const [text, offers] of [
      ["fn answers(s: &[u8]) -> Vec<usize> { vec![] }", []],
      ["fn slove(s: &[u8]) -> Vec<usize> { solve(&s[1..]) }", []],
      ["mod mine { pub fn solve(s: &[u8]) -> Vec<usize> { vec![] } }", []],
      [`${"\n".repeat(120)}fn answers(s: &[u8]) -> Vec<usize> { vec![max(1, 2)] }`, ["use std::cmp::max;"]],
    ]) {
      await replaceText(page, text, starter);
      const said = await pressRun(starter);
      assert.match(said, /^.*the check.*\n +fn solve\(/);
      assert.deepEqual(said.match(/use [\w:]+;/g) ?? [], offers, said);
    }
  }));

test("a function may be written for either edition, and is then told only of its real errors", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    for (const habit of [
      "static mut SEEN: Vec<usize> = Vec::new(); unsafe { SEEN.clear(); SEEN.push(k) }",
      "let gen = s.iter().enumerate().filter(|(_, &c)| c == b'1').count();",
      "if let Some(c) = s.first() && k > 99 { return 0 }",
    ]) {
      await replaceText(page, RIGHT.replace("\n", `\n${habit}\n`));
      assert.match(await pressRun(starterOf(page)), /^All /);
      await replaceText(page, RIGHT.replace("\n", `\n${habit}\nmistyped();\n`));
      assert.deepEqual(linesInError(await pressRun(starterOf(page))), ["3"]);
    }
  }));

test("a function that needs edition 2024 is told what that edition refuses", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    for (const habit of ["static mut SEEN: Vec<usize> = Vec::new(); unsafe { SEEN.clear(); SEEN.push(k) }", "let gen = k;"]) {
      await replaceText(page, RIGHT.replace("\n", `\nif let Some(c) = s.first() && k > 99 { return 0 }\n${habit}\n`));
      assert.deepEqual(new Set(linesInError(await pressRun(starterOf(page)))), new Set(["3"]));
    }
  }));

test("the compiler's errors stay when a later request gets no answer from it", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto(PAGE);
    for (const fail of Object.values(OUTAGES)) {
      for (const [text, error] of [
        [RIGHT.replace("\n", "\nmistyped();\n"), /^error.*mistyped/m],
        [`${RIGHT}\nfn main() {}`, /^error.*`main` is defined multiple times/m],
      ]) {
        await standIn(page);
        let requests = 0;
        await page.route(PLAYGROUND, (route) => (requests++ === 0 ? route.fallback() : fail(route)));
        await replaceText(page, text);
        const said = await pressRun(starterOf(page));
        assert.match(said, error);
        assert.match(said, /2024.*Run again/);
      }
    }
  }));

test("what is left open is named first, and only in the reader's own lines", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    for (const [line, error] of [
      ['println!("k = {k});', "unterminated double quote string"],
      ["/* try k = 0", "unterminated block comment"],
      ["if k == 0 {", "this file contains an unclosed delimiter"],
    ]) {
      await replaceText(page, RIGHT.replace("\n", `\n${line}\n`));
      const said = await pressRun(starterOf(page));
      assert.equal(said.match(/^error.*?: (.*)/m)?.[1], error, said);
      assert.ok(said.split("\n").length < 20, said);
      assert.doesNotMatch(said, /^ *\d\d+ \||the check/m);
    }
  }));

test("a function that reads standard input finds it empty", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    await replaceText(page, RIGHT.replace("\n", "\nassert_eq!(std::io::stdin().lines().count(), 0);"));
    assert.match(await pressRun(starterOf(page)), /^All /);
  }));

test("a function that is too slow for all the inputs is told how far it came", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page, { clock: "TIME" });
    await page.goto(PAGE);
    await replaceText(page, RIGHT.replace("\n", "\nstd::thread::sleep(std::time::Duration::from_millis(5));"));
    assert.match(await pressRun(starterOf(page)), /^Stopped for time.* \d+ tiny inputs passed/);
  }));

test("a program that is stopped is told only what was seen of it", () =>
  withPage(HOMES.server, {}, async (page) => {
    await page.goto(PAGE);
    const hog = "let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]) }";
    for (const [body, seen, causes, limits] of [
      [hog, /^Crashed on s = 0, k = 0\n.*signal: 9/, ["memory"], LITTLE_MEMORY],
      ["longest_zero_run(s, k) + 1", /^Crashed on s = 0, k = 0/, ["recursion"]],
      ["std::process::abort()", /^Crashed on s = 0, k = 0\n.*signal: 6/, []],
      ['let text = "7".repeat(1 << 20); loop { print!("{text}") }', /^Stuck on s = 0, k = 0/, [], { clock: "PATIENCE" }],
      ['let text = "7".repeat(1000); loop { println!("{text}") }', /^Stuck on s = 0, k = 0/, [], { clock: "PATIENCE" }],
    ]) {
      await standIn(page, limits);
      await replaceText(page, `fn longest_zero_run(s: &[u8], k: usize) -> usize { ${body} }`);
      const said = await pressRun(starterOf(page));
      assert.match(said, seen);
      assert.deepEqual(said.match(/memory|recursion/g) ?? [], causes, said);
    }
    // Here it is the whole program that is killed, and no check is left to say so.
    await standIn(page, LITTLE_MEMORY);
    await replaceText(page, `// The check begins here.\nfn main() { ${hog} }`);
    assert.match(await pressRun(starterOf(page)), /^.*printed nothing.*memory/);
  }));

test("typing in an older tab keeps what a newer one wrote", () =>
  withPage(HOMES.server, {}, async (older) => {
    await older.goto(PAGE);
    const newer = await older.context().newPage();
    await newer.goto(PAGE);
    await replaceText(newer, RIGHT);
    await older.bringToFront();
    await starterOf(older).locator(".ace_content").click();
    await older.keyboard.press("Control+End");
    await older.keyboard.type(" ");
    await newer.reload();
    assert.equal(await typed(newer), `${RIGHT} `);
  }));

test("text below the check's mark is kept, and is part of the program", () =>
  withPage(HOMES.server, {}, async (page) => {
    await standIn(page);
    await page.goto(PAGE);
    const text = `// The check begins here.\n${RIGHT}`;
    await replaceText(page, text);
    await page.reload();
    assert.equal(await typed(page), text);
    assert.match(await pressRun(starterOf(page)), /^All /);
  }));

test("text stored by a release opens whole, as text", () =>
  withPage(HOMES.disk, {}, async (page) => {
    const stored = "// </code><img src=x onerror=alert(1)> é\n\tfn longest_zero_run() {}\n\n";
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    await page.goto(PAGE);
    assert.equal(await typed(page), stored);
    assert.equal(await page.locator("main img").count(), 0);
  }));

test("a browser that stores nothing says so", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("full")));
    await page.goto(PAGE);
    await replaceText(page, RIGHT);
    assert.match(await starterOf(page).locator(".keys").innerText(), /will not store/);
  }));

test("the keyboard can leave the editor both ways", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto(PAGE);
    await starterOf(page).locator(".ace_content").click();
    await page.keyboard.press("Escape");
    assert.equal(await focused(page, ".play-button"), 1);
    await page.keyboard.press("Shift+Tab");
    assert.equal(await focused(page, "textarea"), 1);
    await page.keyboard.press("Shift+Tab");
    assert.equal(await focused(page, "*"), 0);
  }));

test("any click gives the editor the keys at once, and no late timer takes them back", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.clock.install({ time: 0 });
    await page.goto(PAGE);
    // A busy browser handles a key before a timer that is due. A stopped clock does so every time.
    await page.clock.pauseAt("2000-01-01");
    const ways = { Escape: [".play-button", 1], "Shift+Tab": ["*", 0] };
    for (const [key, [selector, count]] of Object.entries(ways)) {
      for (const place of [".ace_content", ".ace_gutter", "the selection"]) {
        const selected = place === "the selection";
        if (selected) await page.evaluate(() => window.editors[1].selectAll());
        await starterOf(page).locator(selected ? ".ace_content" : place).click({ position: { x: 20, y: 8 } });
        assert.equal(await focused(page, "textarea"), 1, `a click on ${place}`);
        await page.keyboard.press(key);
        await page.clock.runFor(1000);
        assert.equal(await focused(page, selector), count, `${key} after a click on ${place}`);
      }
    }
  }));

test("selected text can be moved with the mouse, and the editor keeps the keys", () =>
  withPage(HOMES.disk, {}, async (page) => {
    await page.goto(PAGE);
    await replaceText(page, "second first");
    await page.keyboard.press("Home");
    for (let i = 0; i < "second".length; i++) await page.keyboard.press("Shift+ArrowRight");
    const { x, y } = await starterOf(page).locator(".ace_content").boundingBox();
    await page.mouse.move(x + 20, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + 300, y + 8, { steps: 10 });
    // The text falls where the caret is, and the caret follows the mouse a moment later.
    await page.waitForFunction(() => window.editors[1].getCursorPosition().column === "second first".length);
    await page.mouse.up();
    await page.waitForFunction(() => window.editors[1].getValue() !== "second first");
    assert.equal(await typed(page), " firstsecond");
    assert.equal(await focused(page, "textarea"), 1);
  }));
