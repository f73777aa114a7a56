// A stand-in for the Rust Playground that really compiles. It follows ui/src/server_axum.rs in the
// Playground's source.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const PLAYGROUND = "https://play.rust-lang.org/**";
export const CORS = { "access-control-allow-origin": "*" };

/** The reply once 10 s have gone, whether on waiting, compiling or running. */
const TIMEOUT = { status: 500, json: { error: "The operation timed out: deadline has elapsed" }, headers: CORS };

/**
 * The ways in which a request gets no answer from a compiler.
 * @type {Record<string, (route: import("playwright-core").Route) => Promise<void>>}
 */
export const OUTAGES = {
  away: (route) => route.abort(),
  broken: (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway", headers: CORS }),
  late: (route) => route.fulfill(TIMEOUT),
};

const MEMORY_MIB = 512;

/**
 * No result may depend on this machine's speed, so a starter's check gets an hour by each clock.
 * @typedef {object} Limits
 * @property {number} [mib] The memory that the program may hold.
 * @property {"TIME" | "PATIENCE"} [clock] One of the check's clocks, to leave as it is.
 */

const run = promisify(execFile);

const CLOCKS = ["TIME", "TIME_ALONE", "PATIENCE"];
/** @param {string} clock */
const lengthOf = (clock) => new RegExp(`(?<=const ${clock}: Duration = ).*`);
const check = readFileSync(new URL("../../src/check.rs", import.meta.url), "utf8");
for (const clock of CLOCKS) assert.ok(lengthOf(clock).test(check), `the check has no clock called ${clock}`);

/**
 * As the Playground's kernel does, sends signal 9 to a process of ours that holds too much memory.
 * @param {number} pid The program, whose children count too.
 * @param {number} mib
 */
async function killIfTooLarge(pid, mib) {
  const { stdout } = await run("ps", ["-o", "pid=,rss=", "-p", `${pid}`, "--ppid", `${pid}`]);
  for (const [, id, kib] of stdout.matchAll(/(\d+) +(\d+)/g)) if (Number(kib) > mib << 10) process.kill(Number(id), "SIGKILL");
}

/**
 * Makes a debug build of `code` and runs it, with its standard input closed. A success gives only
 * standard output, and a failure does not say what its status or its signal was.
 * @param {string} code
 * @param {string} edition
 * @param {Limits} [limits]
 * @returns {Promise<{result?: string, error: string | null}>}
 */
export async function evaluate(code, edition = "2024", { mib = MEMORY_MIB, clock } = {}) {
  for (const name of CLOCKS.filter((name) => name !== clock)) {
    code = code.replace(lengthOf(name), "Duration::from_secs(3600);");
  }
  const cwd = mkdtempSync(join(tmpdir(), "listing-"));
  let [log, watch] = ["   Compiling playground v0.0.1 (/playground)\n", undefined];
  try {
    mkdirSync(join(cwd, "src"));
    writeFileSync(join(cwd, "src/main.rs"), code);
    log += (await run("rustc", ["src/main.rs", "--edition", edition], { cwd })).stderr;
    log += "     Running `target/debug/playground`\n";
    const program = run(join(cwd, "main"));
    program.child.stdin.end();
    // The program may end between two looks.
    watch = setInterval(() => killIfTooLarge(program.child.pid, mib).catch(() => {}), 50);
    return { result: (await program).stdout, error: null };
  } catch ({ stdout, stderr }) {
    return { result: log + stderr + stdout, error: log + stderr + stdout };
  } finally {
    clearInterval(watch);
    rmSync(cwd, { recursive: true });
  }
}

/**
 * @param {import("playwright-core").Page} page
 * @param {Limits} [limits]
 */
export const standIn = (page, limits) =>
  page.route(PLAYGROUND, async (route) => {
    const { code, edition } = route.request().postDataJSON();
    // Nor does the page give up on a stand-in that is slow.
    await page.evaluate(() => void (AbortController.prototype.abort = () => {}));
    return route.fulfill({ json: await evaluate(code, edition, limits), headers: CORS });
  });

/**
 * @param {import("playwright-core").Locator} listing
 * @returns {Promise<string>}
 */
export const resultOf = (listing) => listing.locator(".result", { hasNotText: "Running..." }).innerText();

/** @param {import("playwright-core").Locator} listing */
export async function pressRun(listing) {
  await listing.locator(".play-button").click();
  return resultOf(listing);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/**
 * @param {import("playwright-core").Locator} listing
 * @returns {Promise<string>}
 */
export async function pressCopy(listing) {
  await listing.locator(".clip-button").click();
  return listing.page().evaluate(() => navigator.clipboard.readText());
}
