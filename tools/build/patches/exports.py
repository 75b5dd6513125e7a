"""Has Binaryen drop the exports that only compiled packages use, and the code behind them."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

from tools.build.toolchain import DENO_ENV, deno, packages
from tools.build.workspace import cached, digest, run

# All that Pyodide uses. Binaryen refuses a module that needs more, as the oldest browsers might.
FEATURES = (
    "bulk-memory",
    "bulk-memory-opt",
    "exception-handling",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
)
_FUNCTION = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];')
_EXPORT = re.compile(r'wasmExports(?:\["|\.)(\w+)')


def used_exports(scripts: str) -> list[str]:
    """The exports that Pyodide's `scripts` use, and do not merely store for packages."""
    words = Counter(re.findall(r"[\w$]+", scripts))
    # An unused one is named once, and its variable three times: declared, assigned and published.
    unused = {
        name
        for variable, name in _FUNCTION.findall(scripts)
        if (words[variable], words[name]) == (3, 1)
    }
    return sorted(set(_EXPORT.findall(scripts)) - unused)


def without_unused_exports(wasm: bytes, scripts: str) -> bytes:
    """The interpreter's `wasm`, with only what its `scripts` can reach."""
    used = used_exports(scripts)
    graph = [{"name": f"export {name}", "export": name, "root": True} for name in used]
    flags = ["--mvp-features", *(f"--enable-{feature}" for feature in FEATURES)]
    program = packages() / "binaryen/bin/wasm-metadce"

    def make(folder: Path) -> None:
        print("Trimming Python's interpreter (first build only)...", flush=True)
        (folder / "graph.json").write_text(json.dumps(graph))
        (folder / "python.wasm").write_bytes(wasm)
        shutil.copy(program, folder / "metadce.cjs")  # Deno goes by the file's ending.
        rights = ["--allow-read", "--allow-env", "--allow-write=."]
        files = ["python.wasm", "--graph-file=graph.json", "--output=python.wasm"]
        run(
            [deno(), "run", "--no-config", *rights, "metadce.cjs", *files, *flags],
            cwd=folder,
            env=DENO_ENV,
            failure="Binaryen could not trim Pyodide. See docs/runtime.md.",
        )
        (folder / "metadce.cjs").unlink()

    key = digest(wasm, program.read_bytes(), json.dumps([graph, flags]).encode())
    return (cached("exports", key, make) / "python.wasm").read_bytes()
