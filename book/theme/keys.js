// The keyboard, where mdBook leaves it out or takes too much of it.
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
    if (toggle.matches(".chapter-fold-toggle")) toggle.setAttribute("aria-label", `Fold or unfold ${entry?.textContent}`);
  }

  // The arrow keys stay inside a box, where mdBook would turn the page.
  const BOXES = "pre, details, .table-wrapper, .formula, .picture";
  main.addEventListener("keydown", (event) => {
    // A click on plain text gives the focus to main, and leaves the caret where it fell.
    const place = event.target === main ? getSelection()?.anchorNode : event.target;
    const inBox = place instanceof Node && [...main.querySelectorAll(BOXES)].some((box) => box.contains(place));
    if (inBox && event.key.startsWith("Arrow")) event.stopPropagation();
  });
}
