// Puts requests to a figures module, for figures/tests/wasm.rs. They come on standard input and the
// replies go to standard output, separated by NUL.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

const { memory, buffer, draw } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance.exports;

/** @param {number} length */
function view(length) {
  const start = buffer(length);
  return Buffer.from(memory.buffer, start, length);
}

const replies = (await text(process.stdin)).split("\0").map((request) => {
  view(Buffer.byteLength(request)).write(request);
  return view(draw()).toString();
});
process.stdout.write(replies.join("\0"));
