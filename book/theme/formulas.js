// A browser copies a formula as one symbol to a line. We give it a line of text.
{
  /** @param {string} text */
  const bracketed = (text) => (/^([\d.]+|\p{L})$/u.test(text) ? text : `(${text})`);

  /** @param {Element} sign */
  const spaced = (sign) => {
    const text = sign.textContent ?? "";
    if (text === "," && !sign.hasAttribute("rspace")) return ", ";
    const before = sign.previousElementSibling;
    const isUnary = !before || /^[([,=≤≥<>]$/.test(before.textContent ?? "");
    return /^([+−⋅=≤≥<>≈]|\w+)$/.test(text) && !(isUnary && /[+−]/.test(text)) ? ` ${text} ` : text;
  };

  /**
   * @param {Element} part
   * @returns {string}
   */
  const asLine = (part) => {
    const parts = [...part.children].map(asLine);
    const [first, second] = parts.map((text) => text.trimEnd());
    // A space keeps the next factor out of a power.
    const gap = part.nextElementSibling?.matches("mo") ? "" : " ";
    if (part.matches("msup")) return `${first}^${bracketed(second)}${gap}`;
    if (part.matches("msub")) return `${first}_${bracketed(second)}${gap}`;
    if (part.matches("mfrac")) return `${bracketed(first)}/${bracketed(second)}${gap}`;
    if (part.matches("msqrt")) return `√${bracketed(parts.join(""))}${gap}`;
    if (part.matches("mo")) return spaced(part);
    return parts.length > 0 ? parts.join("") : (part.textContent ?? "");
  };

  /** @param {string} line It holds an unseen character after each function's name. */
  const tidy = (line) => line.replaceAll("\u2061", "").replace(/\s+/g, " ").replace(/(?<=[(⌊]) /g, "").trim();

  /** @param {Node} node */
  const formulaAround = (node) => (node instanceof Element ? node : node.parentElement)?.closest("math");

  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (!selection?.rangeCount || selection.isCollapsed || document.activeElement?.matches("input, textarea")) return;
    const range = selection.getRangeAt(0).cloneRange();
    const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
    if (first) range.setStartBefore(first);
    if (last) range.setEndAfter(last);
    const copy = document.createElement("div");
    copy.append(range.cloneContents());
    const formulas = copy.querySelectorAll("math");
    if (formulas.length === 0) return;
    formulas.forEach((math) => math.replaceWith(tidy(asLine(math))));
    // Only in the page does the copy know which of its parts are hidden, and where its lines break.
    document.querySelector("main")?.append(copy);
    event.clipboardData?.setData("text/plain", copy.innerText.trim());
    copy.remove();
    event.preventDefault();
  });
}
