// Faults of mdBook's search.
{
  // It highlights its words with an HTML element, which breaks a formula. And it marks them inside
  // other words too, so a word of one letter is marked all over the page.
  const unmark = () => {
    for (const mark of document.querySelectorAll("mark")) {
      const word = mark.textContent ?? "";
      if (mark.closest("math") || word.length === 1) mark.replaceWith(word);
    }
  };
  unmark();
  window.addEventListener("popstate", unmark);

  // A result's quotation stresses each word whose stem begins with that of a word in the query. So
  // one letter gets a stem like no other. The index keeps the real stemmer.
  const library = Reflect.get(window, "elasticlunr");
  const { stemmer } = library;
  let letters = 0;
  library.stemmer = (/** @type {string} */ word) => (word.length > 1 ? stemmer(word) : ` ${letters++} `);

  // A query must be read as `tokens` in xtask reads a page: split at punctuation, and with the
  // letters that are not Latin percent-encoded, since mdBook would drop them.
  const index = library.Index.prototype;
  const { search } = index;
  index.search = function (/** @type {string} */ words, /** @type {object} */ options) {
    const split = words.toLowerCase().replace(/[^\p{L}\p{N}_+]+/gu, " ");
    return search.call(this, split.replace(/\p{L}/gu, encodeURIComponent), options);
  };
}
