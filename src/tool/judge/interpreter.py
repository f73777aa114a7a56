"""Says which Python this is, and how it was started. `interpreter.rs` reads the answer."""

import sys

# This runs in the reader's folder, where a file may have the name of a standard module.
if "" in sys.path:
    sys.path.remove("")

import json
import os
import subprocess

answer = {
    "executable": os.path.abspath(sys.executable),
    "version": sys.version,
    # This is how `multiprocessing` starts a Python with the same flags.
    "flags": subprocess._args_from_interpreter_flags(),  # type: ignore[attr-defined]
    # A byte that is no text becomes a lone surrogate, which Rust would refuse.
    "variables": dict(pair for pair in os.environ.items() if "\\udc" not in json.dumps(pair)),
}
print(json.dumps(answer))
