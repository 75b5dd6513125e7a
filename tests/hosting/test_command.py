"""The `liarsdice` command, and its server."""

import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from liarsdice import cli
from liarsdice.host import server


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("page")
    (folder / "assets" / "runtime.wasm").write_text("runtime")
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.setattr(cli, "SITE", folder)
    return folder


@pytest.fixture
def running(site):
    with server.listen(site, 0) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def get(running, path):
    with closing(HTTPConnection(*running.server_address)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_the_server_listens_to_this_machine_alone(running):
    assert running.server_address[0] == "127.0.0.1"


def test_assets_may_be_kept_but_the_page_may_not(running):
    _, headers, body = get(running, "/assets/runtime.wasm")
    assert (headers["Content-Type"], body) == ("application/wasm", b"runtime")
    assert "immutable" in headers["Cache-Control"]
    for path in ("/?pace=instant", "/assets/absent.wasm"):
        assert get(running, path)[1]["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/../private.txt", "/%2e%2e/private.txt"])
def test_nothing_outside_the_site_is_served(running, path):
    assert get(running, path)[0] == 404


def test_a_busy_port_gets_a_plain_message(running, capsys):
    assert cli.main(["--port", str(running.server_port), "--no-browser"]) == 1
    assert f"port {running.server_port}: it is in use" in capsys.readouterr().err


def test_with_no_port_given_a_busy_one_is_passed_over(running, site, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORTS", [running.server_port])
    with server.listen(site, None) as second:
        assert second.server_port != running.server_port


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "65536"], "is not a port"),
        (["--port=-1"], "is not a port"),
        (["--port", "http"], "is not a port"),
        (["--out", "here", "--no-browser"], "does not serve"),
        (["--out", ""], "name is empty"),
    ],
)
def test_bad_flags_are_refused(flags, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(flags)
    assert cause in capsys.readouterr().err


def test_out_says_what_is_in_the_way(site, tmp_path, capsys):
    theirs = tmp_path / "blog" / "index.html"
    theirs.parent.mkdir()
    theirs.write_text("My blog")
    assert cli.main(["--out", str(theirs.parent)]) == 1
    assert str(theirs) in capsys.readouterr().err


def test_a_checkout_is_told_how_to_build(capsys):
    assert cli.main(["--no-browser"]) == 1
    assert "build.py --serve" in capsys.readouterr().err


def test_the_arena_is_a_subcommand(capsys):
    assert cli.main(["arena", "easy", "easy", "--seats=2", "--matches=2", "--jobs=1"]) == 0
    assert "of 2 matches" in capsys.readouterr().out
