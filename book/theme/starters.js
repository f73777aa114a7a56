// The editable listings. The editor holds the reader's text, which is stored, and the check is put
// beside it. listings.js copies and runs the two together.
{
  /**
   * The part of Ace, mdBook's editor, that we use.
   * @typedef {object} Editor
   * @property {HTMLElement} container
   * @property {string} originalCode What mdBook's reset button brings back.
   * @property {() => string} getValue
   * @property {() => void} focus
   * @property {() => void} resize
   * @property {(name: string) => void} execCommand
   * @property {() => boolean} isFocused
   * @property {() => object} getCursorPosition
   * @property {{textToScreenCoordinates(position: object): {pageY: number}}} renderer
   * @property {{focus(): void}} textInput
   * @property {{setValue(text: string): void}} session
   * @property {Commands} commands
   * @property {(options: object) => void} setOptions
   * @property {(event: "change", listener: () => void) => void} on
   */

  /**
   * @typedef {object} Commands
   * @property {(key: string, command: (() => void) | null) => void} bindKey
   * @property {(name: string) => void} removeCommand
   * @property {(event: "afterExec", listener: (done: {command: {name: string}}) => void) => void} on
   */

  const MARK = "// The check begins here.";
  /** Ace's commands for searches, prompts, menus and marked errors. We offer none, so the browser keeps their keys. */
  const NOT_OFFERED =
    "find findnext findprevious replace gotoline goToNextError goToPreviousError showSettingsMenu openCommandPallete modeSelect";

  /** @param {string} text A reader may paste back a copy that has the check in it. */
  const hasCheck = (text) => text.split(MARK)[1]?.includes("fn main(");

  /** @typedef {(code: string, edition: string) => Promise<string>} Ask It fails if no compiler answered. */

  /** @param {string} said What the compiler said. */
  const errorLines = (said) => [...said.matchAll(/^error.*\n *--> src\/main\.rs:(\d+)/gm)].map(([, line]) => Number(line));

  /**
   * Contests offer both editions of Rust, and each refuses some code that the other takes. If both
   * refuse it, the one with fewer errors is heard, unless it asks for the other.
   * @param {Ask} ask
   * @param {string} program
   */
  const askEither = async (ask, program) => {
    const older = await ask(program, "2021");
    if (errorLines(older).length === 0) return older;
    const newer = await ask(program, "2024").catch(() => null);
    if (newer === null) return `${older}\nThat was edition 2021. No answer came for 2024, so if you need it, press Run again.`;
    const needsNewer = /^error.*Rust 2024/m.test(older);
    return needsNewer || errorLines(newer).length < errorLines(older).length ? newer : older;
  };

  /** The compiler's offer of the check's own `solve`, in place of a misnamed one. */
  const BAD_HELP = /^help: .*\n(?: .*\n)*?.*\+ use (?:crate::)?brute::solve;\n(?:.+\n)*/gm;

  const LEFT_OPEN = /^error.*(unterminated|unclosed delimiter)/m;

  /**
   * A quote, comment or bracket that is left open takes in the check, and the errors then lie in
   * lines that the reader cannot see. So the compiler is asked again, about their text alone.
   * @param {Ask} ask
   * @param {string} program
   * @param {string} text The reader's part of the program.
   * @param {string} signature
   */
  const askAbout = async (ask, program, text, signature) => {
    const said = (await askEither(ask, program)).replace(BAD_HELP, "");
    const isInCheck = errorLines(said).some((line) => line > text.split("\n").length);
    if (hasCheck(text) || !(isInCheck || LEFT_OPEN.test(said))) return said;
    const alone = await ask(text, "2021").catch(() => "");
    if (LEFT_OPEN.test(alone)) return alone;
    if (!isInCheck) return said;
    return `There is an error in the check, which follows your text. The check has the main, and calls:\n  ${signature}\n\n${said}`;
  };

  /**
   * Keeps an editor's text in storage, and the same in every tab, so that an old tab cannot write
   * its old text over a newer one.
   * @param {Editor} editor
   * @param {string} key
   * @param {() => void} onFailure
   */
  const keep = (editor, key, onFailure) => {
    const blank = editor.originalCode;
    let [seen, loading] = [blank, false];
    /** @param {() => void} use */
    const guarded = (use) => () => {
      try {
        use();
      } catch {
        onFailure();
      }
    };
    const load = guarded(() => {
      const stored = localStorage.getItem(key) ?? blank;
      if (stored === seen) return;
      [seen, loading] = [stored, true];
      editor.session.setValue(stored);
      loading = false;
    });
    const store = guarded(() => {
      const text = editor.getValue();
      if (text === blank) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      seen = text;
    });
    load();
    // A page that the browser has put to sleep, or keeps for its Back button, misses the first.
    for (const event of ["storage", "focus", "pageshow"]) window.addEventListener(event, load);
    editor.on("change", () => loading || store());
  };

  /**
   * Says what a result means, and marks it once the text has changed under it.
   * @param {Editor} editor
   * @param {HTMLElement} starter
   * @param {string} blank
   */
  const explainResults = (editor, starter, blank) => {
    const note = Object.assign(document.createElement("span"), { className: "earlier" });
    note.textContent = "The result below is for an earlier text. Press Run to check this one.";
    editor.container.after(note);
    /** @type {string | undefined} */
    let sent;
    editor.on("change", () => starter.classList.toggle("edited", sent !== undefined && sent !== editor.getValue()));
    starter.addEventListener("asked", (event) => {
      const text = (sent = editor.getValue());
      starter.classList.remove("edited", "wrong", "left-over");
      const question = /** @type {CustomEvent} */ (event).detail;
      const { ask } = question;
      question.ask = (/** @type {string} */ program) => askAbout(ask, program, text, `${blank.match(/^fn .*(?= \{)/m)}`);
    });
    starter.addEventListener("answered", (event) => {
      const said = /** @type {HTMLElement} */ (event.target).textContent ?? "";
      starter.classList.toggle("wrong", said.startsWith("Wrong answer"));
      starter.classList.toggle("left-over", said.startsWith("Failed after other inputs"));
    });
  };

  /**
   * Ace takes the focus twice, the second time on a timer, in case the click gave it to the page.
   * That undoes a key which leaves in between. Here the second time is when the click or drag ends:
   * any earlier, and the browser would not start to drag a selection.
   * @param {Editor} editor
   */
  const focusAtOnce = (editor) => {
    editor.focus = () => editor.textInput.focus();
    for (const event of ["click", "dragend"]) editor.container.addEventListener(event, editor.focus);
  };

  /**
   * The editor is as tall as its text, so it is the page that must follow the caret. Ace's own
   * `autoScrollEditorIntoView` leaves the caret under the menu bar, `scrollIntoView` scrolls Ace's box
   * too, and the caret's element has no place during a long paste or composed input.
   * @param {Editor} editor
   */
  const followCaret = (editor) => {
    // In pixels, from the caret's top: room for the menu bar above, and for its own line below.
    const [above, below] = [60, 40];
    const showCaret = () => {
      if (!editor.isFocused()) return;
      const top = editor.renderer.textToScreenCoordinates(editor.getCursorPosition()).pageY;
      scrollBy(0, Math.min(top - above, 0) + Math.max(top + below - innerHeight, 0));
      // After a jump upwards, ours or that of a page which has shrunk, mdBook's menu bar stands in
      // mid-page until a second such event.
      document.dispatchEvent(new Event("scroll"));
    };
    editor.commands.on("afterExec", ({ command }) => {
      if (!["copy", "selectall"].includes(command.name)) requestAnimationFrame(showCaret);
    });
  };

  /** @param {Editor} editor */
  const wake = (editor) => {
    const starter = editor.container.closest(".starter");
    if (!(starter instanceof HTMLElement)) return;
    starter.insertAdjacentHTML(
      "beforeend",
      `<p class="keys">Ctrl+Enter runs. Esc leaves the editor.</p>
       <details><summary>The check</summary><pre><code class="hljs"></code></pre></details>
       <pre class="whole"><code><span></span><span hidden></span></code></pre>`,
    );
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (starter.querySelector(selector));
    const [start, rest] = editor.originalCode.split(MARK);
    const [blank, check] = [`${start.trimEnd()}\n`, MARK + rest];
    part("details code").textContent = check;

    editor.on("change", () => {
      const text = editor.getValue();
      part(".whole span").textContent = text;
      part(".whole [hidden]").textContent = hasCheck(text) ? "" : `\n${check}\n`;
    });
    editor.originalCode = blank;
    editor.session.setValue(blank);
    keep(editor, `binary-runs:starter:${starter.dataset.starter}`, () => {
      part(".keys").textContent = "This browser will not store your text, so copy it before you leave.";
    });

    explainResults(editor, starter, blank);

    /** @param {Event} event This comes before mdBook's own handler, which erases the text. */
    const askFirst = (event) => {
      if (editor.getValue() === blank || !confirm("Erase your text, and start again?")) event.stopImmediatePropagation();
    };
    // This comes after it. A long text leaves the blank editor above the window, and the page follows the caret.
    const startAgain = () => {
      editor.focus();
      editor.execCommand("gotostart");
    };
    part(".reset-button").addEventListener("click", askFirst, true);
    part(".reset-button").addEventListener("click", startAgain);

    editor.setOptions({ wrap: true, minLines: 10, fontSize: "var(--code-font-size)" });
    // Ace hears when the window changes its width, but not when the sidebar opens.
    new ResizeObserver(() => editor.resize()).observe(editor.container);
    part("textarea").setAttribute("aria-label", "Your Rust code. Escape leaves the editor.");
    focusAtOnce(editor);
    followCaret(editor);
    // The buttons follow the editor, so Escape leaves it forwards, and Shift+Tab backwards.
    editor.container.after(part(".buttons"));
    part(".buttons").prepend(part(".play-button"));
    part(".play-button").append(" Run");
    part(".reset-button").append(" Reset");
    part(".reset-button").setAttribute("aria-label", "Reset");
    part(".reset-button").title = "Erase your text, and start again";
    editor.commands.bindKey("Esc", () => part(".play-button").focus());
    editor.commands.bindKey("Shift-Tab", null);
    NOT_OFFERED.split(" ").forEach((name) => editor.commands.removeCommand(name));
  };

  // Ace pastes at the start of the line if the text is `==` to this. It begins as `false`, which
  // zeros and blanks are equal to.
  const clipboard = Reflect.get(window, "ace")?.require("ace/clipboard");
  if (clipboard) clipboard.lineMode = "";

  /** @type {Editor[]} */ (Reflect.get(window, "editors") ?? []).forEach(wake);
}
