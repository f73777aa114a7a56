// The page after the hints gives the solution away, so no key turns to it. This loads in the head,
// since a key that is held down comes as soon as mdBook's script has run.
document.documentElement.addEventListener("keydown", (event) => {
  if (event.key === "ArrowRight" && document.querySelector(".nav-chapters.next[href$='brief.html']")) event.stopPropagation();
});
