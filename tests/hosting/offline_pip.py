"""What lets real pip build the project, with isolation on and no network."""

import os
import re
import tomllib
import zipfile
from importlib.metadata import distribution

from packaging.requirements import Requirement

from tools.build.workspace import ROOT


def environment(wheels, proxy):
    """A user's variables, with `wheels` as pip's only source. Any download would go to `proxy`."""
    ignored = ("PIP_", "PYTHON", "GIT_", "VIRTUAL_ENV", "NO_PROXY", "HTTP_PROXY", "HTTPS_PROXY")
    return {
        **{name: text for name, text in os.environ.items() if not name.upper().startswith(ignored)},
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_CACHE_DIR": "1",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": wheels.as_uri(),
        "HTTP_PROXY": proxy,
        "HTTPS_PROXY": proxy,
    }


def pack_build_requirements(folder):
    """Make a wheel of each package that the build requires, from its installed files."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = project["build-system"]["requires"]
    while wanted:
        requirement = Requirement(wanted.pop())
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            _pack(package, folder)
            wanted += package.requires or []


def _pack(package, folder):
    name = f"{re.sub('[-.]', '_', package.name)}-{package.version}"
    commands = package.entry_points.select(group="console_scripts").names
    with zipfile.ZipFile(folder / f"{name}-py3-none-any.whl", "w") as wheel:
        for file in package.files:
            if file.suffix == ".pyc":
                continue
            if file.parts[0] != "..":
                wheel.write(file.locate(), file.as_posix())
            elif file.stem not in commands:  # pip makes those itself.
                wheel.write(file.locate(), f"{name}.data/scripts/{file.name}")
