// What Copy and Run do. This loads in the head, since it must be in place before mdBook's script.
{
  const PLAYGROUND = "https://play.rust-lang.org";
  /** The Playground gives up after 10 s, but a slow network adds to that. */
  const PATIENCE_MS = 30_000;
  const OUT_OF_TIME =
    "may be busy: press Run again.\n" +
    "It stopped after 10 s, which cover waiting in its queue, compiling and running. " +
    "If that happens every time, the program may be too slow, or never end.";
  const SILENT_END = "The program failed, and printed nothing. One possible cause is memory: the Playground allows about 512 MB.";

  // mdBook asks the Playground for its list of crates whenever a page has a listing, and shows no
  // Run button until the answer comes. Our listings use no crate, so we give that answer here. A
  // page then contacts no other host until the reader presses Run.
  const fetchForReal = window.fetch.bind(window);
  window.fetch = (resource, options) =>
    resource === `${PLAYGROUND}/meta/crates`
      ? Promise.resolve(new Response('{"crates": []}'))
      : fetchForReal(resource, options);

  /**
   * A whole program, or the commands of a transcript.
   * @param {Element} listing
   * @returns {string}
   */
  const textOf = (listing) => {
    const code = (listing.closest(".starter")?.querySelector(".whole") ?? listing).querySelector("code");
    const text = code?.textContent ?? "";
    if (!code?.classList.contains("language-console")) return text;
    const commands = text.split("\n").filter((line) => line.startsWith("$ "));
    return commands.map((line) => line.slice(2)).join("\n");
  };

  /**
   * @param {string} code
   * @param {string} edition
   * @returns {Promise<string>} What the compiler or the program printed.
   * @throws {Error} If the Playground gave neither. The message is for the reader.
   */
  const evaluate = async (code, edition = "2024") => {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
    const locally = `To run this yourself, press Copy, paste into main.rs, and use:\n  rustc --edition ${edition} main.rs\n  ./main`;
    /** @param {string} what */
    const failure = (what) => new Error(`The Rust Playground ${what}\n${locally}`);
    const response = await fetch(`${PLAYGROUND}/evaluate.json`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ version: "stable", optimize: "0", edition, code }),
      signal: abort.signal,
    }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    clearTimeout(timer);
    if (abort.signal.aborted) throw failure(`did not answer within ${PATIENCE_MS / 1000} s.`);
    if (!response) throw failure("could not be reached. You may be offline, or it may be down.");
    // The reply to a failure has no exit status, so a killed program leaves only cargo's last line.
    if (/Running `.*`\s*$/.test(reply?.error ?? "")) return `${SILENT_END}\n\n${reply.error}`;
    if (typeof reply?.result === "string") return reply.result.trim() ? reply.result : "No output";
    const why = typeof reply?.error === "string" ? `:\n  ${reply.error}` : ` (status ${response.status}).`;
    throw failure(/timed out/i.test(why) ? OUT_OF_TIME : `answered with an error${why}`);
  };

  /** @param {Element} listing */
  const run = async (listing) => {
    // A new box for each press, so that a late answer to an earlier one is not shown.
    const result = document.createElement("code");
    result.className = "result hljs";
    result.setAttribute("role", "status");
    result.tabIndex = 0; // It may scroll.
    listing.querySelector(".result")?.remove();
    listing.append(result);
    result.textContent = "Running...";
    const question = { ask: evaluate }; // An editor wraps this in its own.
    result.dispatchEvent(new CustomEvent("asked", { bubbles: true, detail: question }));
    result.textContent = await question.ask(textOf(listing)).catch((error) => error.message);
    result.dispatchEvent(new Event("answered", { bubbles: true }));
    // A reader who has gone on typing is left where they are.
    if (!listing.closest(".edited")) result.scrollIntoView({ block: "nearest" });
  };

  // mdBook's own Run gives up after 6 s, so we take the event before it does.
  /** @param {Event} event */
  const intercept = (event) => {
    if (!(event.target instanceof Element)) return;
    const isShortcut = event instanceof KeyboardEvent && event.key === "Enter" && (event.ctrlKey || event.metaKey);
    const isPress = event.type === "click" && event.target.closest(".play-button");
    const listing = event.target.closest("pre.playground");
    if (!listing || !(isShortcut || isPress)) return;
    event.preventDefault();
    event.stopPropagation();
    void run(listing);
  };
  document.addEventListener("click", intercept, true);
  document.addEventListener("keydown", intercept, true);

  // mdBook's Copy asks this function for its text.
  document.addEventListener("DOMContentLoaded", () => Reflect.set(window, "playground_text", textOf));
}
