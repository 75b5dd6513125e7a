"""Imports the build's bytecode directly. Python's own search takes longer than most modules do."""

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder
from types import ModuleType

_FOLDER = os.path.dirname(__file__)  # noqa: PTH120
_HEADER_BYTES = 16


class Importer:
    """The finder and loader of each `.pyc` in this folder. Python looks for the rest as usual."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{_FOLDER}/{name.replace('.', '/')}"
        for path, inside in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            if os.access(path, os.F_OK):
                spec = ModuleSpec(name, self, origin=path)
                spec.submodule_search_locations = inside
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = ModuleType(spec.name)
        module.__file__ = spec.origin
        return module

    def exec_module(self, module: ModuleType) -> None:
        with open(str(module.__file__), "rb", buffering=0) as file:  # noqa: PTH123
            bytecode = file.read()
        exec(marshal.loads(bytecode[_HEADER_BYTES:]), vars(module))


sys.meta_path.insert(sys.meta_path.index(PathFinder), Importer())
