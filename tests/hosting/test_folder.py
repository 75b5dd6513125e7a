"""Writing the site to a folder that may already hold something."""

import pytest

from liarsdice.host import HostError, read_site, write_site
from liarsdice.host.folder import OUR_PAGE


def release(digit):
    name = digit * 12
    return {
        "index.html": OUR_PAGE + digit.encode(),
        "service-worker.js": digit.encode(),
        f"assets/game-{name}.bin": b"game",
        f"assets/pyodide-{name}/pyodide.mjs": b"runtime",
    }


def test_a_new_release_replaces_the_old_and_nothing_else(tmp_path):
    theirs = {"CNAME": b"example.org", "assets/logo.png": b"logo"}
    write_site(release("a") | theirs, tmp_path)
    write_site(release("b"), tmp_path)
    assert read_site(tmp_path) == release("b") | theirs


def test_another_sites_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"My blog")
    with pytest.raises(HostError, match="belongs to another site"):
        write_site(release("a"), tmp_path)
    assert read_site(tmp_path) == {"index.html": b"My blog"}


def test_a_write_that_fails_leaves_the_old_release_whole(tmp_path):
    write_site(release("a"), tmp_path)
    (tmp_path / "assets" / f"pyodide-{'b' * 12}").touch()
    with pytest.raises(HostError, match="Cannot write the site"):
        write_site(release("b"), tmp_path)
    assert read_site(tmp_path).items() >= release("a").items()
