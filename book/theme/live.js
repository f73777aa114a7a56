// Wakes the figures. All checking, computing and drawing is Rust's: see figures/src/wire.rs.
{
  /**
   * @typedef {object} Exports
   * @property {WebAssembly.Memory} memory
   * @property {(length: number) => number} buffer
   * @property {() => number} draw
   */

  /** @returns {Promise<Exports>} */
  const load = async () => {
    const base64 = /** @type {string} */ (Reflect.get(window, "FIGURES_WASM"));
    const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    return /** @type {Exports} */ ((await WebAssembly.instantiate(bytes)).instance.exports);
  };

  /**
   * @param {Exports} rust
   * @param {string[]} lines
   * @returns {string[]}
   */
  const ask = (rust, lines) => {
    /** @param {number} length */
    const buffer = (length) => {
      const start = rust.buffer(length); // This may replace `memory.buffer`.
      return new Uint8Array(rust.memory.buffer, start, length);
    };
    const request = new TextEncoder().encode(lines.join("\n"));
    buffer(request.length).set(request);
    return new TextDecoder().decode(buffer(rust.draw())).split("\n");
  };

  /**
   * Scrolls a picture that is wider than its box to the subject of the step.
   * @param {HTMLElement} picture
   */
  const follow = (picture) => {
    picture.dispatchEvent(new Event("redrawn", { bubbles: true }));
    const box = picture.getBoundingClientRect();
    const marks = [...picture.querySelectorAll(".current")].map((mark) => mark.getBoundingClientRect());
    if (marks.length === 0) return;
    // If they cannot all be in view, the left end of the leftmost is.
    const left = Math.min(...marks.map((mark) => mark.left)) - box.left - 16;
    const right = Math.max(...marks.map((mark) => mark.right)) - box.right + 16;
    picture.scrollLeft += Math.min(left, Math.max(right, 0));
  };

  /**
   * @param {HTMLElement} figure
   * @param {Exports} rust
   */
  const wake = (figure, rust) => {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (figure.querySelector(selector));
    const fields = [...part(".fields").querySelectorAll("input")];
    const slider = /** @type {HTMLInputElement} */ (part("[name=step]"));

    /** @param {number | "last"} wanted Counted from 0. */
    const show = (wanted) => {
      const typed = fields.map((field) => field.value);
      const [kind, ...reply] = ask(rust, [figure.dataset.live ?? "", String(wanted), ...typed]);
      const [culprit, message] = kind === "error" ? reply : ["", ""];
      fields.forEach((field) => field.setAttribute("aria-invalid", String(field.name === culprit)));
      part(".error").textContent = message;
      figure.classList.toggle("stale", kind === "error");
      for (const control of part(".stepper").querySelectorAll("button, input")) {
        control.toggleAttribute("disabled", kind === "error");
      }
      if (kind === "error") return;

      const [step, steps, sentence, svg] = reply;
      slider.max = steps;
      slider.valueAsNumber = Number(step) + 1;
      part(".progress").textContent = `${slider.value} of ${steps}`;
      part(".sentence").textContent = sentence;
      part(".picture").innerHTML = svg; // Of what was typed, only digits and ? reach the SVG.
      follow(part(".picture"));
    };

    /** @param {number} by The steps form a ring, so that Next restarts a finished picture. */
    const move = (by) => show((slider.valueAsNumber - 1 + by + Number(slider.max)) % Number(slider.max));

    /** @param {(key: string, field: HTMLInputElement) => void} use */
    const withStorage = (use) => {
      try {
        fields.forEach((field) => use(`binary-runs:figure:${figure.dataset.live}:${field.name}`, field));
      } catch {
        // The figure works as well without, and only forgets its input on a reload.
      }
    };
    withStorage((key, field) => (field.value = sessionStorage.getItem(key) ?? field.value));

    part(".fields").addEventListener("input", () => {
      withStorage((key, field) => sessionStorage.setItem(key, field.value));
      show("last");
    });
    slider.addEventListener("input", () => move(0));
    part("[name=back]").addEventListener("click", () => move(-1));
    part("[name=next]").addEventListener("click", () => move(1));
    figure.addEventListener("keydown", (event) => {
      // mdBook would turn the page on an arrow, and open its help on the ? of a game.
      event.stopPropagation();
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      move(by);
    });
    figure.tabIndex = -1; // A click anywhere in it then gives it the keys.

    fields.forEach((field) => (field.readOnly = false));
    part(".stepper").hidden = false;
    show("last");
  };

  const figures = [...document.querySelectorAll("figure")].filter((figure) => figure.dataset.live);
  if (figures.length > 0) load().then((rust) => figures.forEach((figure) => wake(figure, rust)));
}
