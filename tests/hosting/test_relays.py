"""Which relays a site names, and the one that is started beside it."""

import re
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest

from liarsdice import cli
from liarsdice.host import local_relay, read_site, server, with_relays
from liarsdice.host.relays import NAMING_FILES, relay_address
from tools.build import command, relays, workspace
from tools.build.assemble import build_site

PUBLIC = relays.public_relays()


def named(data):
    return re.search(rb"connect-src (.*?)data:", data)[1].decode().split()


@pytest.fixture(scope="module")
def built():
    return build_site()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A small site, as what `liarsdice` holds and what `build.py` builds."""
    files = dict.fromkeys(NAMING_FILES, b"connect-src data: 'self'")
    monkeypatch.setattr(command, "build_site", lambda relays: with_relays(files, relays))
    monkeypatch.setattr(cli, "SITE", tmp_path / "installed")
    cli.write_site(with_relays(files, PUBLIC), cli.SITE)


@pytest.fixture
def served(monkeypatch):
    """Stops a server once it has given the files that name relays, and lists what they named."""
    lists = []

    def serve_briefly(running):
        for path in ("?pace=instant", *NAMING_FILES):
            Thread(target=running.handle_request).start()
            with closing(HTTPConnection(*running.server_address)) as connection:
                connection.request("GET", f"/{path}")
                lists.append(named(connection.getresponse().read()))
        if lists[-1][0].startswith("ws://127.0.0.1:"):
            assert listening(int(lists[-1][0].rpartition(":")[2]))
        raise KeyboardInterrupt

    monkeypatch.setattr(server.SiteServer, "serve_forever", serve_briefly)
    return lists


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def build(monkeypatch, *flags):
    monkeypatch.setattr(sys, "argv", ["build.py", *map(str, flags)])
    return command.main()


def test_a_build_for_tests_or_tools_names_no_relay_anywhere(built):
    assert [named(built[name]) for name in NAMING_FILES] == [[], [], []]
    assert not [path for path, data in built.items() if any(p.encode() in data for p in PUBLIC)]


def test_the_public_relays_are_of_five_domains_and_meet_those_of_the_last_release():
    assert len({".".join(url.split(".")[-2:]) for url in PUBLIC}) == len(PUBLIC) >= 5
    assert {"wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net"} & set(PUBLIC)


def test_relays_are_replaced_in_three_files_and_nothing_else_changes(built):
    ours = ["wss://a.example", "ws://127.0.0.1:7/path"]
    changed = with_relays(with_relays(built, PUBLIC), ours + ours)
    assert with_relays(changed, []) == built
    assert {path: named(data) for path, data in changed.items() if data != built[path]} == (
        dict.fromkeys(NAMING_FILES, ours)
    )


def test_the_carriers_libraries_have_their_licences(built):
    titles = " ".join(re.findall(r"^== (.*) ==$", built["licences.txt"].decode(), re.M))
    for name in ("nostr-tools", "uqr", "@noble/ciphers", "@noble/curves", "@noble/hashes"):
        assert name in titles


def test_an_address_has_one_spelling():
    assert relay_address("WSS://Relay.Example/") == "wss://relay.example"
    assert relay_address("wss://relay.example:8443/Dice") == "wss://relay.example:8443/Dice"


@pytest.mark.parametrize(
    "address",
    [
        *("", "relay.example", "https://relay.example", "wss://", "wss://*.example", "ws://[::1]"),
        *("wss://a:0", "wss://a:65536", "wss://me@a", "wss://a/?b", "wss://a wss://b", "wss://a\n"),
        *("wss://a;script-src", 'wss://a/"', "wss://a/\\1", "wss://dé.example"),
    ],
)
def test_a_bad_address_is_refused(address, monkeypatch, capsys):
    with pytest.raises(SystemExit, match="2"):
        build(monkeypatch, "--relay", address)
    assert "is not a relay's address" in capsys.readouterr().err


def test_out_names_the_public_relays_or_those_given(site, monkeypatch, tmp_path):
    def written():
        return named(read_site(tmp_path / "out")["index.html"])

    flags = ["--out", str(tmp_path / "out")]
    for run in (lambda flags: build(monkeypatch, *flags), cli.main):
        assert (run(flags), written()) == (0, PUBLIC)
        assert run([*flags, "--relay", "wss://a", "--relay", "wss://b"]) == 0
        assert written() == ["wss://a", "wss://b"]


def test_serving_uses_a_relay_here_and_leaves_a_folder_fit_to_publish(
    site, served, monkeypatch, tmp_path
):
    monkeypatch.setattr(command, "relay_python", lambda: Path(sys.executable))
    assert build(monkeypatch, "--serve", "--port=0", "--no-browser", "--out", tmp_path / "o") == 0
    ((url,),) = set(map(tuple, served))
    assert url.startswith("ws://127.0.0.1:")
    assert not listening(int(url.rpartition(":")[2]))
    assert [named(read_site(tmp_path / "o")[name]) for name in NAMING_FILES] == [PUBLIC] * 3


def test_the_command_starts_a_relay_unless_it_is_given_one(site, served, capsys):
    assert cli.main(["--port=0", "--no-browser"]) == 0
    assert f"Live tables meet at {served[0][0]}" in capsys.readouterr().out
    assert served[0][0].startswith("ws://127.0.0.1:")
    assert cli.main(["--port=0", "--no-browser", "--relay", "wss://a"]) == 0
    assert served[4:] == [["wss://a"]] * 4


def test_the_relays_port_is_steady_unless_it_is_taken():
    python = Path(sys.executable)
    with local_relay.LocalRelay(python) as any_free:
        site_port = any_free.port - server.RELAY_PORT_DISTANCE
        with server.start_relay(python, site_port) as other:
            assert other.port != any_free.port
    with server.start_relay(python, site_port) as again:
        assert again.port == any_free.port


def test_with_no_relay_to_be_had_serving_goes_on_and_says_so(
    site, served, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(local_relay, "find_spec", lambda _: None)
    assert cli.main(["--port=0", "--no-browser"]) == 0
    assert re.search(r"no relay on this machine.*\.\[relay\]", capsys.readouterr().out)

    monkeypatch.setattr(workspace, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(relays, "make_venv", lambda _: None)
    assert build(monkeypatch, "--serve", "--port=0", "--no-browser", "--out", tmp_path / "o") == 0
    assert re.search("no relay on this machine.*Could not install", capsys.readouterr().out)
    assert served == [PUBLIC] * 8
