// Two faults of mdBook's search.
{
  // It highlights its words with an HTML element, which breaks a formula.
  const unmark = () => document.querySelectorAll("math mark").forEach((word) => word.replaceWith(word.textContent ?? ""));
  unmark();
  window.addEventListener("popstate", unmark);

  // A query must be read as `tokens` in xtask reads a page: split at punctuation, and with the
  // letters that are not Latin percent-encoded, since mdBook would drop them.
  const index = Reflect.get(window, "elasticlunr").Index.prototype;
  const { search } = index;
  index.search = function (/** @type {string} */ words, /** @type {object} */ options) {
    const split = words.toLowerCase().replace(/[^\p{L}\p{N}_+]+/gu, " ");
    return search.call(this, split.replace(/\p{L}/gu, encodeURIComponent), options);
  };
}
