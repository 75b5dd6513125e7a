"""`liarsdice check-relays`, on relays of our own that fail in each way."""

import io
import socket
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

import pytest

from liarsdice import cli
from liarsdice.host import check_command, relay_trial, with_relays, write_site
from liarsdice.host.local_relay import LocalRelay
from liarsdice.host.relays import NAMING_FILES
from liarsdice.relay import feed, orders, outbox, relay
from tests.browser.relays import OtherRelay
from tests.hosting.faulty_relay import FaultyRelay
from tools.static_host import StaticHost

YES, SLOW, NO = (verdict.value for verdict in relay_trial.Verdict)
CASES = {
    "sound": ({}, YES, "expiry   an expired event is no longer given"),
    "short pages": ({"page": 7}, YES, "burst    40 events were taken"),
    "junk": ({"faults": ["junk"]}, YES, "fetch    the event was kept"),
    "never expires": ({"faults": ["never expires"]}, YES, "expired event is still given"),
    "small frames": ({"faults": ["small frames"]}, YES, "KB was not taken"),
    "replaces": ({}, YES, "slot     an event of kind 30078 replaced the one before it"),
    "never replaces": ({"faults": ["never replaces"]}, YES, "30078 was kept beside"),
    "refuses slots": ({"faults": ["refuses slots"]}, YES, "a group. With kind 30078, refused"),
    "loses slots": ({"faults": ["loses slots"]}, YES, "30078, it did not keep the later"),
    "limited": ({"refusal": "rate-limited: slow", "takes": 8}, SLOW, "after 3 of 40, refused"),
    "limited at once": ({"refusal": "rate-limited: no"}, NO, "publish  refused: it limits"),
    "bans": ({"refusal": "banned: too many", "takes": 8}, NO, "has banned this address"),
    "work": ({"refusal": "pow: 28 bits needed"}, NO, "proof of work ('pow: 28 bits needed')"),
    "paid": ({"refusal": "restricted: pay"}, NO, "payment or membership"),
    "rude": ({"refusal": "\x1b[2J\nno" * 99}, NO, r"refused ('\x1b[2J\nno"),
    "login": ({"denial": "auth-required: who?"}, NO, "fetch    refused: it wants a login"),
    "keeps nothing": ({"keeps": 0}, NO, "did not keep the event"),
    "loses some": ({"keeps": 14}, NO, "took 40 events, but gave back 10"),
    "selfish": ({"faults": ["passes nothing on"]}, NO, "not passed on"),
    "mute": ({"faults": ["mute"]}, NO, "no answer in 5 s, after the notice 'go away'"),
    "hangs up": ({"faults": ["hangs up"]}, NO, "publish  it hung up"),
}


@pytest.fixture(scope="module", autouse=True)
def only_this_machine(tmp_path_factory):
    """The command has no site of its own here, so no public relay, and can look nobody else up."""
    look_up = socket.getaddrinfo

    def only_here(host, *details, **more):
        if host != "127.0.0.1":
            pytest.fail(f"{host} was looked up")
        return look_up(host, *details, **more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cli, "SITE", tmp_path_factory.mktemp("command") / "no site")
        patch.setattr(socket, "getaddrinfo", only_here)
        patch.setenv("no_proxy", "*")
        yield


def check(*arguments):
    with redirect_stdout(io.StringIO()) as printed:
        return cli.main(list(map(str, arguments))), printed.getvalue()


def site_naming(*urls):
    return with_relays(dict.fromkeys(NAMING_FILES, b"connect-src data: 'self'"), urls)


def test_each_relay_gets_its_verdict_and_the_reason(tmp_path):
    with ExitStack() as running:
        start = running.enter_context
        fakes = {name: start(FaultyRelay(**case[0]).running()) for name, case in CASES.items()}
        expected = {fakes[name].url: case[1:] for name, case in CASES.items()}
        python, unheard = Path(sys.executable), start(socket.socket())
        unheard.bind(("127.0.0.1", 0))
        expected |= {
            start(LocalRelay(python)).url: (YES, "KB was taken"),
            start(LocalRelay(python, events_a_minute=8)).url: (SLOW, "it limits how fast"),
            start(OtherRelay(tmp_path / "other")).url: (YES, "KB was not taken"),
            f"ws://127.0.0.1:{unheard.getsockname()[1]}": (NO, "connect  failed"),
            start(StaticHost({})).url.replace("http", "ws"): (NO, "HTTP"),
        }
        write_site(site_naming(*expected), tmp_path / "site")
        status, printed = check("check-relays", tmp_path / "site")
    _, *reports, total = printed.split("\n\n")
    for report, (url, (verdict, reason)) in zip(reports, expected.items(), strict=True):
        assert report.startswith(f"{url} {verdict}\n"), report
        assert reason in report, report
    assert (status, total) == (0, "11 of 26 would carry a game at full speed. One is enough.\n")
    assert "\x1b" not in printed
    assert all("30078 replaced" in report for report in reports[-5:-2])
    # A refusal is the last event that a relay is offered.
    assert [len(fakes[name].offered) for name in ("limited", "bans", "work")] == [9, 9, 1]


def test_relays_come_from_a_site_or_from_flags_and_none_that_works_is_a_failure(
    tmp_path, monkeypatch
):
    with FaultyRelay(refusal="pow: 28").running() as ours:
        files = site_naming(ours.url)
        write_site(files, tmp_path)
        with StaticHost(files) as host:
            ways = [
                ["check-relays", tmp_path / "index.html"],
                ["check-relays", f"{host.url}#daily"],
                ["check-relays", "--relay", ours.url, "--relay", f"{ours.url}/"],
                ["--relay", ours.url, "check-relays"],
            ]
            answers = {check(*way) for way in ways}
        monkeypatch.setattr(cli, "SITE", tmp_path)
        ((status, printed),) = answers | {check("check-relays")}
    assert (status, len(ours.offered)) == (1, 5)
    assert f"{ours.url} {NO}" in printed
    assert ours.origins == {None, "/".join(host.url.split("/")[:3])}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "has no built site"),
        (["missing"], "Could not read the site at missing"),
        (["ws://127.0.0.1:1"], "For a relay, use --relay"),
        (["other.html"], "names no relay"),
        (["other.html", "--relay", "ws://127.0.0.1:1"], "not both"),
        (["--relay", "ws://127.0.0.1:1"], 'pip install ".[relay]"'),
    ],
)
def test_what_keeps_it_from_beginning_is_named(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(check_command, "find_spec", lambda _: None)
    Path("other.html").write_text("<p>Another page")
    assert check("check-relays", *arguments) == (1, "")
    assert message in capsys.readouterr().err


def test_the_trial_asks_of_a_relay_what_the_page_does():
    trial = relay_trial
    assert (
        *(orders.KIND, orders.LIFETIME, orders.MAX_PARCEL),
        *(feed.PAGE, outbox.BURST),
    ) == (trial.KIND, trial.LIFETIME, trial.MAX_PARCEL, trial.PAGE, trial.EVENTS_A_SECOND)
    waits = 1000 * trial.CONNECT_SECONDS, 1000 * trial.ANSWER_SECONDS
    assert waits == (relay.CONNECT_MS, feed.ANSWER_MS)
