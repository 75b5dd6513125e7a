"""Pyodide and PyScript as the page gets them: one script, and the interpreter's WebAssembly."""

import json
from typing import Any

from tools.build.patches import INJECTED, PATCHES
from tools.build.patches.codec_tables import without_codec_tables
from tools.build.patches.exports import without_unused_exports
from tools.build.toolchain import esbuild, packages
from tools.build.workspace import SITE, BuildError, Files, read_files

SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
ONLY_FOR_NODE = ("node:*", "ws")
IOS_TEST = b"/iPad|iPhone|iPod/"


def runtime_files() -> Files:
    """The script and the WebAssembly, by name."""
    scripts = read_files(packages() / "pyodide", *SCRIPTS)
    check_ios_guard(scripts)
    wasm = (packages() / "pyodide/pyodide.asm.wasm").read_bytes()
    wasm = without_unused_exports(wasm, b" ".join(scripts.values()).decode())
    wasm = without_codec_tables(wasm)
    return {"runtime.js": _bundle().encode(), "pyodide.asm.wasm": wasm}


def pyodide_info() -> Any:  # noqa: ANN401
    """What Pyodide's lock file says about its own build."""
    return json.loads((packages() / "pyodide" / "pyodide-lock.json").read_bytes())["info"]


def check_ios_guard(pyodide: Files) -> None:
    """Refuse a Pyodide that would use WebAssembly's garbage collection on an iPhone."""
    for name in SCRIPTS:
        if IOS_TEST not in pyodide[name]:
            raise BuildError(
                f"This Pyodide's {name} no longer checks for an iPhone or iPad before it uses "
                "wasm-gc, which crashes iOS 18. See docs/runtime.md."
            )


def check_no_top_level_await(script: str) -> None:
    """Refuse a module that Safari could fail to import twice (WebKit bug 242740)."""
    esbuild("--supported:top-level-await=false", source=script)


def _bundle() -> str:
    pyodide = packages() / "pyodide"
    pyscript = packages() / "@pyscript/core/dist"
    unused = [path for path in pyscript.glob("*.js") if not path.name.startswith(("core", "error"))]
    # With no packages listed, since the game loads none.
    lock = {"info": pyodide_info(), "packages": {}}
    script = esbuild(
        str(SITE / "loader/runtime/main.js"),
        "--bundle",
        "--format=esm",
        f"--define:PYODIDE_LOCK={json.dumps(lock)}",
        f"--alias:pyodide={pyodide / 'pyodide.mjs'}",
        f"--alias:pyodide/pyodide.asm.mjs={pyodide / 'pyodide.asm.mjs'}",
        f"--alias:@pyscript/core={pyscript / 'core.js'}",
        f"--alias:patches={PATCHES}",
        *(f"--inject:{PATCHES / name}" for name in INJECTED),
        *(f"--external:{name}" for name in ONLY_FOR_NODE),
        *(f"--external:*/{path.name}" for path in unused),
    )
    check_no_top_level_await(script)
    return script
