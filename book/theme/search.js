// Faults of mdBook's search.
{
  const library = Reflect.get(window, "elasticlunr");
  /** @param {string} text */
  const spaced = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}_+]+/gu, " ");
  /** @param {string} word One letter, or a word that the search ignores, is found all over a page. */
  const saysNothing = (word) => {
    const letters = spaced(word).trim();
    return word.length <= 1 || (letters !== "" && !library.stopWordFilter(letters));
  };

  // It highlights its words with an HTML element, which breaks a formula. And it marks every word
  // of the query, inside other words too.
  const unmark = () => {
    for (const mark of document.querySelectorAll("mark")) {
      if (mark.closest("math") || saysNothing(mark.textContent ?? "")) mark.replaceWith(...mark.childNodes);
    }
  };
  unmark();
  window.addEventListener("popstate", unmark);

  // A click on a mark clears them all, but colouring the code rebuilds its marks without that
  // listener. Escape clears them too.
  const pressEscape = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  for (const mark of document.querySelectorAll("code mark")) mark.addEventListener("click", pressEscape);

  // A result's quotation stresses each word whose stem begins with that of a word in the query. So
  // a word that says nothing gets a stem like no other. The index keeps the real stemmer.
  const { stemmer } = library;
  let count = 0;
  library.stemmer = (/** @type {string} */ word) => (saysNothing(word) ? ` ${count++} ` : stemmer(word));

  // A query must be read as `tokens` in xtask reads a page: split at punctuation, and with the
  // letters that are not Latin percent-encoded, since mdBook would drop them.
  const index = library.Index.prototype;
  const { search } = index;
  index.search = function (/** @type {string} */ words, /** @type {object} */ options) {
    return search.call(this, spaced(words).replace(/\p{L}/gu, encodeURIComponent), options);
  };
}
