// The editable listings. The editor holds the reader's part, which is stored, and the check is put
// beside it. listings.js copies and runs the two together.
{
  /**
   * The part of Ace, mdBook's editor, that we use.
   * @typedef {object} Editor
   * @property {HTMLElement} container
   * @property {string} originalCode What mdBook's reset button brings back.
   * @property {() => string} getValue
   * @property {{setValue(text: string): void}} session
   * @property {{bindKey(key: string, command: (() => void) | null): void}} commands
   * @property {(options: object) => void} setOptions
   * @property {(event: "change", listener: () => void) => void} on
   */

  const MARK = "// The check begins here.";

  /** @param {string} text A reader may paste back a copy that has the check in it. */
  const readersPart = (text) => text.split(MARK)[0];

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
    const check = editor.originalCode.slice(editor.originalCode.indexOf(MARK));
    const blank = readersPart(editor.originalCode).trimEnd() + "\n";
    const key = `binary-runs:starter:${starter.dataset.starter}`;
    part("details code").textContent = check;
    part(".whole [hidden]").textContent = `\n${check}\n`;

    const join = () => (part(".whole span").textContent = readersPart(editor.getValue()));
    /** @param {() => void} use */
    const withStorage = (use) => {
      try {
        use();
      } catch {
        part(".keys").textContent = "This browser will not store your text, so copy it before you leave.";
      }
    };
    editor.originalCode = blank;
    editor.session.setValue(blank);
    withStorage(() => editor.session.setValue(localStorage.getItem(key) ?? blank));
    join();
    editor.on("change", () => {
      join();
      const text = readersPart(editor.getValue());
      withStorage(() => (text === blank ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    });

    editor.setOptions({ wrap: true, minLines: 10, fontSize: "var(--code-font-size)" });
    part("textarea").setAttribute("aria-label", "Your Rust code. Escape leaves the editor.");
    // The buttons follow the editor, so Escape leaves it forwards, and Shift+Tab backwards.
    editor.container.after(part(".buttons"));
    part(".buttons").prepend(part(".play-button"));
    part(".play-button").append(" Run");
    part(".reset-button").append(" Reset");
    part(".reset-button").setAttribute("aria-label", "Reset");
    editor.commands.bindKey("Esc", () => part(".play-button").focus());
    editor.commands.bindKey("Shift-Tab", null);
  };

  /** @type {Editor[]} */ (Reflect.get(window, "editors") ?? []).forEach(wake);
}
