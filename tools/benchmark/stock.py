"""The page to compare with: PyScript as it comes, at our versions, with one button."""

from tools.build.toolchain import packages
from tools.build.workspace import Files, read_files

PAGE = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Stock</title>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body data-phase="loading">
<button>Press</button>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document, when

@when("click", "button")
def press(event):
    event.target.textContent = "Pressed"

document.body.dataset.phase = "your-turn"
</script>
"""


def stock_site() -> Files:
    """The page, with the published files of PyScript and Pyodide beside it."""
    pyscript = read_files(packages() / "@pyscript/core/dist", "*.js", "*.css")
    pyodide = read_files(packages() / "pyodide", "*.mjs", "*.wasm", "*.zip", "*.json")
    return {
        "index.html": PAGE,
        **{f"pyscript/{name}": data for name, data in pyscript.items()},
        **{f"pyodide/{name}": data for name, data in pyodide.items()},
    }
