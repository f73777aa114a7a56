// Two faults of mdBook's search.
{
  // It highlights its words with an HTML element, which breaks a formula.
  const unmark = () => document.querySelectorAll("math mark").forEach((word) => word.replaceWith(word.textContent ?? ""));
  unmark();
  window.addEventListener("popstate", unmark);

  // It drops a word that is not in Latin letters, so our index holds such letters percent-encoded.
  const index = Reflect.get(window, "elasticlunr").Index.prototype;
  const { search } = index;
  index.search = function (/** @type {string} */ words, /** @type {object} */ options) {
    return search.call(this, words.toLowerCase().replace(/\p{L}/gu, encodeURIComponent), options);
  };
}
