// Small aids to reading, where mdBook's settings and CSS do not reach.
{
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  // A link that skips the sidebar.
  const skip = Object.assign(document.createElement("a"), { className: "skip", textContent: "Skip to the text" });
  skip.href = "#mdbook-content";
  skip.addEventListener("click", (event) => {
    event.preventDefault();
    main.focus();
  });
  main.tabIndex = -1;
  document.body.prepend(skip);

  // mdBook's toggles, for the sidebar and in it, answer only to the mouse.
  for (const toggle of document.querySelectorAll("#mdbook-sidebar-toggle, .chapter-fold-toggle")) {
    if (!(toggle instanceof HTMLElement)) continue;
    toggle.tabIndex = 0;
    toggle.setAttribute("role", "button");
    toggle.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle.click();
    });
    const entry = toggle.previousElementSibling;
    if (!toggle.matches(".chapter-fold-toggle") || !entry) continue;
    toggle.setAttribute("aria-label", `Fold or unfold ${entry.textContent}`);
    if (!entry.matches("a[href]")) entry.addEventListener("click", () => toggle.click());
  }

  // A box that scrolls says so, and Tab reaches it. Any other takes the focus on a click, and the
  // arrow keys stay inside it, where mdBook would turn the page.
  const BOXES = "pre > code:not(.editable), .table-wrapper, .formula, .picture";
  /** @param {Element} box */
  const mark = (box) => {
    const scrolls = box.scrollWidth > box.clientWidth;
    box.classList.toggle("scrolls", scrolls);
    box.setAttribute("tabindex", scrolls ? "0" : "-1");
  };
  const sizes = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => mark(target))));
  // The check of a starter is made after this script has run.
  window.addEventListener("DOMContentLoaded", () => {
    main.querySelectorAll(BOXES).forEach((box) => sizes.observe(box));
    main.querySelectorAll("pre").forEach((listing) => (listing.tabIndex = -1));
  });
  main.addEventListener("redrawn", ({ target }) => target instanceof Element && mark(target));
  main.addEventListener("keydown", (event) => {
    const box = event.target instanceof Element && event.target.closest(`pre, ${BOXES}`);
    if (box && event.key.startsWith("Arrow")) event.stopPropagation();
  });

  // A browser would break the game 11?000 after its question mark.
  for (const code of main.querySelectorAll(":not(pre) > code")) {
    code.classList.toggle("unbroken", (code.textContent ?? "").length <= 24);
  }

  // Search highlights its words with an HTML element, which breaks a formula.
  const unmark = () => main.querySelectorAll("math mark").forEach((word) => word.replaceWith(word.textContent ?? ""));
  unmark();
  window.addEventListener("popstate", unmark);

  // The page with the whole book, for paper: nothing is folded, the answers to exercises come after
  // them on a new sheet, and there is a table of contents.
  const titles = [...main.querySelectorAll("h1")];
  if (titles.length > 1) {
    /** @type {HTMLElement | undefined} */
    let answers;
    let exercise = "";
    for (const part of [...main.children]) {
      if (part.matches("h2")) exercise = part.textContent ?? "";
      if (part.matches(".answer")) {
        answers ??= Object.assign(document.createElement("section"), { className: "answers" });
        part.querySelector("summary")?.prepend(`${exercise}: `);
        answers.append(part);
      } else if (answers && part.matches("div[style*=break-before]")) {
        part.before(answers);
        answers = undefined;
      }
    }
    main.querySelectorAll("details:not(.spoiler)").forEach((part) => part.setAttribute("open", ""));

    const contents = Object.assign(document.createElement("nav"), { className: "contents", innerHTML: "<h2>Contents</h2>" });
    document.querySelectorAll("#mdbook-sidebar .chapter-link-wrapper > a[href]").forEach((entry, i) => {
      const number = entry.querySelector("strong")?.textContent ?? "";
      titles[i].prepend(`${number} `);
      // Deeper entries are a lesson's pages, whose titles would spoil its hints.
      const depth = number.split(".").length - 1;
      if (depth > 2) return;
      const link = Object.assign(document.createElement("a"), { href: `#${titles[i].id}`, textContent: entry.textContent });
      link.classList.toggle("nested", depth === 2);
      contents.append(link);
    });
    main.prepend(contents);
  }
}
