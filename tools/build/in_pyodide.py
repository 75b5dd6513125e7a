"""Runs inside Pyodide, since bytecode must come from the version of Python that will load it.

Compiles every file of `/job/sources.json` to `/job/bytecode`. Then imports each list of modules in
`/job/imports.json`, and lists in `/job/loaded.json` the library files that each one uses.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from contextlib import suppress
from pathlib import Path

JOB = Path("/job")
# Not tied to any source file's date, so the same text gives the same bytes.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_READ_BY_DATACLASSES = ("ClassVar", "InitVar", "KW_ONLY")


class Untyped(ast.NodeTransformer):
    """Drops annotations, which only mypy reads. A class keeps the names of its fields."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, ast.expr) else super().generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if fields := dict(_field(it) for it in node.body if isinstance(it, ast.AnnAssign)):
            # A dataclass with no docstring makes one up, slowly.
            added = ast.parse(f"__annotations__ = {fields}; __doc__ = {node.name!r}")
            node.body += ast.increment_lineno(added, node.lineno - 1).body
        return self.generic_visit(node)


def _field(node: ast.AnnAssign) -> tuple[str, str | None]:
    kind = ast.unparse(node.annotation)
    return ast.unparse(node.target), kind if kind.startswith(_READ_BY_DATACLASSES) else None


def bytecode(path: str, source: str) -> bytes:
    """`source` as a `.pyc` file with no docstrings, assertions or columns, nor types if it is ours.

    A traceback keeps its line numbers. Columns only underline source, which the page has not got.
    """
    tree = ast.parse(source, path)
    if path.startswith("liarsdice/"):
        tree = Untyped().visit(tree)
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return HEADER + marshal.dumps(code)


def loaded_files(imports: list[str]) -> list[str]:
    """The library's files that are in use once Pyodide has started and made these imports."""
    before = set(sys.modules)
    for name in imports:
        with suppress(ImportError):  # `from a import b` may name a module, or anything else.
            importlib.import_module(name)
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    files = {path.split(".zip/")[1].removesuffix("c") for path in origins if ".zip/" in path}
    for name in sys.modules.keys() - before:
        del sys.modules[name]
    return sorted(files)


def snippets() -> bytes:
    """What the game compiles while it is imported: see `patches/library/_snippets.py`."""
    sys.path.insert(0, str(JOB / "bytecode"))
    for path in sorted((JOB / "bytecode").glob("liarsdice/**/*.pyc")):
        parts = path.relative_to(JOB / "bytecode").with_suffix("").parts
        if "browser" not in parts:  # That package needs a page.
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
    return marshal.dumps(sys.modules["_snippets"].SNIPPETS)


def main() -> None:
    """Do the job."""
    for path, source in json.loads((JOB / "sources.json").read_bytes()).items():
        target = JOB / "bytecode" / f"{path}c"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(bytecode(path, source))
    imports = json.loads((JOB / "imports.json").read_bytes())
    (JOB / "loaded.json").write_text(json.dumps(list(map(loaded_files, imports))))
    if (JOB / "bytecode" / "liarsdice" / "ui").exists():
        (JOB / "bytecode" / "snippets.bin").write_bytes(snippets())


if __name__ == "__main__":
    main()
