"""Builds the site into the wheel, so that the installed command has nothing to download."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Runs the same build as `build.py`. An editable install uses that script instead."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site, and have the wheel include it."""
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        sys.path[:0] = [self.root, str(Path(self.root) / "src")]
        from liarsdice.cli import SITE
        from liarsdice.host import write_site
        from tools.build.assemble import build_site
        from tools.build.relays import public_relays
        from tools.build.workspace import BuildError

        try:
            write_site(build_site(public_relays()), Path(self._folder.name))
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][self._folder.name] = f"liarsdice/{SITE.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the site, now that it is packed."""
        self._folder.cleanup()
