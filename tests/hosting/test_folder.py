"""Writing the site to a folder that may already hold something."""

import errno
import os
from hashlib import sha256
from pathlib import Path

import pytest

from liarsdice import host
from liarsdice.host import HostError, read_site, write_site
from liarsdice.host.inventory import INVENTORY

TOP_LEVEL = [
    "index.html",
    "liarsdice.html",
    "licences.txt",
    "manifest.webmanifest",
    "service-worker.js",
]


def release(digit):
    name = digit * 12
    assets = [f"assets/game-{name}.bin", f"assets/pyodide-{name}/pyodide.mjs"]
    return {path: f"{path} {digit}".encode() for path in [*TOP_LEVEL, *assets]}


OLD, NEW = release("a"), release("b")


def put(files, folder):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def state(folder):
    """Everything under `folder`, with empty folders, hidden files and links."""
    return {
        path.relative_to(folder).as_posix(): (
            path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
        )
        for path in folder.rglob("*")
    }


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def fresh(tmp_path_factory):
    """The state of a folder that has only ever held the new release."""
    folder = tmp_path_factory.mktemp("fresh")
    write_site(NEW, folder)
    return state(folder)


@pytest.fixture
def earlier(folder):
    """The files of an earlier release, which are in `folder`."""
    write_site(OLD, folder)
    return OLD


def expect_refusal(folder, *paths):
    before = state(folder.parent)
    with pytest.raises(HostError, match="Nothing was written") as refusal:
        write_site(NEW, folder)
    assert str(refusal.value).split("\n  ")[1:] == [str(folder / path) for path in paths]
    assert state(folder.parent) == before


def test_no_trace_of_an_earlier_release_is_left(folder, earlier, fresh):
    write_site(NEW, folder)
    assert read_site(folder) == NEW
    assert state(folder) == fresh


def test_a_site_with_no_inventory_is_named_and_left_alone(folder):
    put(OLD, folder)
    expect_refusal(folder, *sorted(TOP_LEVEL))


def test_other_files_stay_however_like_ours_they_look(folder, earlier):
    runtime = next(path for path in earlier if path.endswith("/pyodide.mjs")).rpartition("/")[0]
    paths = [
        "CNAME",
        f".index.html.{os.getpid()}",
        "assets/invoice-202612251200.pdf",
        "assets/photos-202612251200/cat.jpg",
        "assets/game-202612251200.bin",
        "assets/styles-0123456789ab.css/inside",
        "assets/pyodide-0123456789ab/pyodide.mjs",
        f"{runtime}/notes.txt",
    ]
    theirs = dict.fromkeys(paths, b"Not ours")
    put(theirs, folder)
    (folder / "assets" / "empty-202612251200").mkdir()
    write_site(NEW, folder)
    assert read_site(folder) == NEW | theirs
    assert (folder / "assets" / "empty-202612251200").is_dir()


def test_an_old_asset_that_was_edited_stays(folder, earlier):
    edited = {next(path for path in earlier if path.count("/") == 1): b"Edited"}
    put(edited, folder)
    write_site(NEW, folder)
    assert read_site(folder) == NEW | edited


@pytest.mark.parametrize("path", [*NEW, INVENTORY, "assets", f"assets/pyodide-{'b' * 12}"])
@pytest.mark.parametrize("thing", ["file", "empty file", "link", "broken link"])
def test_anything_of_anothers_in_the_way_stops_all_writing(folder, path, thing):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    elsewhere = folder.with_name("elsewhere")
    write_site(NEW, elsewhere)
    if thing.endswith("file"):
        (folder / path).write_bytes(b"Not ours" if thing == "file" else b"")
    else:
        (folder / path).symlink_to(elsewhere / (path if thing == "link" else "absent"))
    expect_refusal(folder, path)


def test_folders_in_the_way_are_all_named(folder):
    for path in TOP_LEVEL:
        (folder / path).mkdir()
    expect_refusal(folder, *TOP_LEVEL)


@pytest.mark.parametrize("path", TOP_LEVEL)
def test_an_edit_to_one_of_our_files_is_not_lost(folder, earlier, path):
    put({path: earlier[path] + b"countVisitors()"}, folder)
    expect_refusal(folder, path)


def test_nothing_is_removed_through_a_link(folder, earlier):
    runtime = next(folder.glob("assets/pyodide-*"))
    moved = runtime.rename(folder.with_name("moved"))
    runtime.symlink_to(moved)
    before = state(moved)
    write_site(NEW, folder)
    assert runtime.is_symlink()
    assert state(moved) == before


@pytest.mark.parametrize("path", ["../private.txt", "assets/../../private.txt", "{}/private.txt"])
def test_an_inventory_that_points_outside_the_folder_is_not_ours(folder, tmp_path, path):
    write_site(OLD, folder)
    put({"private.txt": b"Private"}, tmp_path)
    with (folder / INVENTORY).open("a") as inventory:
        print(sha256(b"Private").hexdigest(), path.format(tmp_path), sep="  ", file=inventory)
    expect_refusal(folder, INVENTORY)


def test_the_folder_itself_may_be_a_link(folder, earlier, fresh):
    link = folder.with_name("link")
    link.symlink_to(folder)
    write_site(NEW, link)
    assert state(folder) == fresh


def test_a_file_is_no_folder(tmp_path):
    put({"out": b"Not ours"}, tmp_path)
    with pytest.raises(HostError, match="not a folder"):
        write_site(NEW, tmp_path / "out")


@pytest.mark.parametrize("writes", range(len(NEW) + 2))
def test_a_run_that_stops_part_way_is_cleared_up_by_the_next(
    folder, earlier, fresh, monkeypatch, writes
):
    room, write_bytes = iter(range(writes)), Path.write_bytes

    def filling_up(path, data):
        if next(room, None) is None:
            write_bytes(path, data[:3])
            raise OSError(errno.ENOSPC, "No space left")
        write_bytes(path, data)

    stopped = release("c")
    with monkeypatch.context() as patch, pytest.raises(HostError, match="No space left"):
        patch.setattr(Path, "write_bytes", filling_up)
        write_site(stopped, folder)
    left = read_site(folder)
    shown = earlier if left["index.html"] == earlier["index.html"] else stopped
    assert all(left[path] == shown[path] for path in shown if path.startswith("assets/"))
    write_site(NEW, folder)
    assert state(folder) == fresh


def test_two_builds_may_write_the_same_release_at_once(folder, fresh, monkeypatch):
    unchanged = host.folder._unchanged

    def overtaken(*arguments):
        monkeypatch.undo()
        ours = unchanged(*arguments)
        write_site(NEW, folder)
        return ours

    monkeypatch.setattr(host.folder, "_unchanged", overtaken)
    write_site(NEW, folder)
    assert state(folder) == fresh
