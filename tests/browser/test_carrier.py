"""The carrier in a real page: over real relays, and against one that misbehaves."""

import json
import time
from pathlib import Path

import pytest
from nostr_sdk import Event, EventBuilder, Keys, Kind, Tag

from liarsdice.host import with_relays
from liarsdice.relay.orders import KIND, LIFETIME, MAX_CARRIED_BYTES, MAX_FRAMES_A_MINUTE
from tests.browser.bare_seat import TOPIC, BareSeat
from tests.browser.conftest import Visitor
from tests.browser.hosting import GAME, bid_once, expect_body, path_of
from tests.browser.test_other_browsers import firefox, wait_for, webkit
from tools.browsers import page_player

# Stands in for the sockets, so that a test can say what no honest relay would.
SCRIPTED_RELAY = """
globalThis.sockets = [];
globalThis.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() { sockets.push(this); setTimeout(() => this.onopen?.()); }
  close() { this.readyState = 3; }
  say(frame) { this.onmessage?.({ data: frame.raw ?? JSON.stringify(frame) }); }
  send(text) {
    const [type, id] = JSON.parse(text);
    this.sent.push(JSON.parse(text));
    if (type === "REQ") setTimeout(() => this.say(["EOSE", id]));
    if (type === "EVENT") setTimeout(() => this.say(["OK", id.id, true, ""]));
  }
};
"""
GO_AND_PAINT = """async (address) => {
  await new Promise((done) => (onhashchange = done, location.hash = address));
  await new Promise(requestAnimationFrame);
}"""


def seat_at(visit, live, **options):
    return BareSeat(visit(origin=live.url, **options).evaluate)


def test_messages_cross_while_relays_die_refuse_and_come_back(visit, live):
    first, second, third = live.relays
    third.restart(events_a_minute=8)
    ann, bob = seat_at(visit, live).open(1), seat_at(visit, live).open(2)
    longest = bytes(range(256)) * (MAX_CARRIED_BYTES // 256)
    for data in (b"", longest, *(b"%d" % n for n in range(10))):
        ann.send(data)
        ann.until("not channel.unsent")
    bob.until("len(got()) == 12")
    assert {longest, b""} <= bob.value("heard()")
    author = Keys.parse("01" * 32).public_key().to_hex()
    assert bob.value("{author for author, _ in got()}") == {author}
    assert ann.value("channel.public_key") == author

    first.kill()
    bob.send(b"reply")
    ann.until("b'reply' in heard()")

    second.kill()
    ann.until_status("SLOW")
    third.kill()
    ann.until_status("OFFLINE")
    ann.send(b"while offline")
    assert ann.value("channel.unsent") == 1

    first.restart()
    ann.run("client.wake()")
    ann.until("not channel.unsent")
    # Bob's own reply is there too, if he found the relay again before he left.
    bob.open(3).until(f"sum(author == {author!r} for author, _ in got()) == 13")


def test_a_latecomer_gets_more_than_a_relay_gives_at_once_in_few_batches(visit, live):
    live.relays[0].restart(page=12)
    for relay in live.relays[1:]:
        relay.kill()
    seat = seat_at(visit, live).open(1)
    for n in range(30):
        seat.send(b"%d" % n)
        seat.until("not channel.unsent")
    seat.open(2).until("channel.caught_up")
    assert seat.value("(len(got()), len(heard()))") == (30, 30)
    assert seat.value("len(batches)") < 20
    seat.open(2, key=bytes(32)).until("channel.caught_up")
    assert seat.value("got()") == []


def test_one_device_gives_an_empty_relay_anothers_messages_and_cannot_alter_them(visit, live):
    for relay in live.relays[1:]:
        relay.kill()
    seat = seat_at(visit, live).open(1)
    seat.send(b"alone")
    seat.until("not channel.unsent")
    seat.send(*(b"%0170d" % n for n in range(150)))
    seat.until("not channel.unsent")
    seat.open(2).until("channel.caught_up")
    seat.run("kept = [event for batch in batches for event in batch]")
    before = seat.value("set(got())")
    seat.run("client.close(channel)")
    live.relays[0].restart()
    seat.open(2).run("channel.keep([*kept, kept[0]._replace(data=b'forged')])")
    seat.until("len(channel.feeds and channel.feeds[0].held) == 152")
    seat.open(3).until("channel.caught_up")
    assert (len(before), seat.value("set(got())")) == (151, before)


def test_a_slot_is_replaced_and_restored_beside_another_channel(visit, live):
    for relay in live.relays[1:]:
        relay.kill()
    seat = seat_at(visit, live).open(1)
    seat.run("others = []; other = client.open('cd' * 16, bytes(32), b'9' * 32, others.extend)")
    for data in (b"first", b"second", b"x" * MAX_CARRIED_BYTES):
        seat.run(f"channel.put('2027-01', {data!r}); other.send(b'apart')")
        seat.until(f"not channel.unsent and {data!r} in heard()")
    seat.run("old = batches[[bool(b) for b in batches].index(True)][0]")
    seat.open(2).until("channel.caught_up")
    seat.run("(latest,) = [event for batch in batches for event in batch]")
    assert seat.value("(latest.slot, latest.data, old.data)") == ("2027-01", data, b"first")
    assert seat.value("[event.data for event in others]") == [b"apart"]

    seat.open(2).run("channel.keep([old])")
    seat.until("channel.caught_up")
    seat.send(b"after")
    seat.until("not channel.unsent and channel.status.name == 'CONNECTED'")
    seat.open(2, since=seat.value("latest.date") + 600).until("channel.caught_up")
    assert seat.value("got()") == []
    seat.run("client.close(channel); client.close(other)")
    live.relays[0].restart()
    seat.open(2).run("channel.keep([latest, old])")
    seat.until("got()")
    seat.open(3).until("channel.caught_up")
    assert seat.value("[event for batch in batches for event in batch] == [latest]")


def test_an_event_shows_little_and_junk_never_reaches_python(visit):
    page = visit(init_script=SCRIPTED_RELAY)
    seat = BareSeat(page.evaluate).open(1)
    for data in (b"a private word", b"second"):
        seat.send(data)
        seat.until("not channel.unsent")
    event, second = [frame[1] for frame in page.evaluate("sockets[0].sent") if frame[0] == "EVENT"]
    assert Event.from_json(json.dumps(event)).verify()
    assert event["kind"] == KIND
    assert event["tags"] == [["t", TOPIC], ["expiration", str(event["created_at"] + LIFETIME)]]
    assert abs(event["created_at"] - time.time()) < 600

    seat.open(2).until("channel.caught_up")
    query = page.evaluate("sockets[1].sent[0][1]")
    stranger = EventBuilder(Kind(KIND), event["content"]).tags([Tag.parse(["t", TOPIC])])
    copied = json.loads(stranger.finalize(Keys.generate()).as_json())
    junk = [
        *(None, 7, "text", [], {}, {"content": {}, "created_at": "now"}),
        copied,
        event | {"sig": second["sig"]},
        event | {"created_at": 1},
        event | {"content": event["content"][:-8] + "AAAAAAAA"},
        event | {"padding": "x" * 60_000},
    ]
    frames = [
        *({"raw": raw} for raw in ("", "{", "null", "[" * 100_000, "x" * 2**20)),
        *(["OK"], ["OK", {}, False, 1], ["CLOSED", "other"], ["NOTICE", "<b>"], ["EOSE", query]),
        *(["EVENT", query, each] for each in junk),
        *[["EVENT", query, second]] * 3,
    ]
    page.evaluate("(frames) => frames.forEach((frame) => sockets[1].say(frame))", frames)
    seat.until("got()")
    assert seat.value("got()") == [(event["pubkey"], b"second")]
    assert page.evaluate("sockets[1].readyState") == 1

    page.evaluate(f"for (let n = 0; n < {MAX_FRAMES_A_MINUTE}; n++) sockets[1].say(['NOTICE'])")
    assert page.evaluate("sockets[1].readyState") == 3


def test_an_event_of_release_1_1_0_and_a_parcel_always_open(visit):
    events = json.loads((Path(__file__).parents[1] / "live/fixtures/events.json").read_text())
    page = visit(init_script=SCRIPTED_RELAY)
    seat = BareSeat(page.evaluate).open(1)
    seat.until("channel.caught_up")
    say = "(events) => events.forEach((it) => sockets[0].say(['EVENT', sockets[0].sent[0][1], it]))"
    page.evaluate(say, events)
    seat.until("len(got()) == 3")
    old, new = (event["pubkey"] for event in events)
    assert seat.value("got()") == [(old, b"alone"), (old, b"passed on"), (new, b"own")]


def test_a_script_that_did_not_come_is_fetched_again(visit, live):
    visit.expect_errors("404")
    path = path_of(live.host.files, "carrier-*")
    script = live.host.files.pop(path)
    seat = seat_at(visit, live).open(1)
    seat.run("client.qr('https://dice.example/#live')")
    seat.until_status("UNAVAILABLE")
    live.host.files[path] = script
    seat.run("client.wake()")
    seat.until_status("CONNECTED")
    drawing, size = seat.value("tuple(client.qr('https://dice.example/#live'))")
    # A margin of four, and then the tops of the two upper finder patterns.
    assert drawing.startswith("M4 4h7v1h-7z")
    assert f"M{size - 11} 4h7v1h-7z" in drawing


def test_the_time_is_the_sites_whatever_the_devices_clock_says(visit):
    page = visit()
    seat = BareSeat(page.evaluate)
    page.evaluate("void (Date.now = () => 1000)")
    seat.run("client.time(batches.append)")
    seat.until("batches")
    assert abs(seat.value("batches[0]") - time.time()) < 600


def test_the_one_file_edition_carries_too(visit, live, tmp_path):
    (tmp_path / "game.html").write_bytes(live.host.files["liarsdice.html"])
    seat = BareSeat(visit(origin=(tmp_path / "game.html").as_uri()).evaluate).open(1)
    seat.send(b"bid")
    seat.until("got() and not channel.unsent")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_other_browsers_talk_to_chromium(start, visit, live, tmp_path):
    (tmp_path / "game.html").write_bytes(live.host.files["liarsdice.html"])
    with start(tmp_path) as driver:
        ann = seat_at(visit, live).open(1)
        ann.send(b"bid")
        for number, address in enumerate([live.url, (tmp_path / "game.html").as_uri()], 2):
            driver.get("about:blank")
            driver.get(address)
            wait_for(driver, "[data-phase=menu]")
            bob = BareSeat(
                lambda code, value: driver.execute_script(f"return ({code})(arguments[0])", value)
            )
            bob.open(number).until("b'bid' in heard()")
            bob.send(b"%d" % number)
            ann.until(f"b'{number}' in heard()")


def test_nothing_live_is_needed_to_play_and_no_other_screen_connects(visit, live):
    players, carrier = (path_of(live.host.files, name) for name in ("players-*", "carrier-*"))
    live.host.hold(players)
    page = visit(GAME, origin=live.url, init_script=SCRIPTED_RELAY)
    bid_once(page)
    live.host.release_all()
    page.evaluate(page_player())
    for address in ("", "play/dudo/master", "cup", "stats", "settings", "backup", "help", "live"):
        page.evaluate(GO_AND_PAINT, address)
    assert page.evaluate("sockets.length") == 0
    assert players in dict(live.host.requests)
    assert carrier not in dict(live.host.requests)


def test_any_other_test_would_notice_a_socket(browser, origin):
    visitor = Visitor(browser, origin)
    BareSeat(visitor().evaluate).open(1).until_status("CONNECTED")
    (problem,) = visitor.leave()
    assert problem.startswith("A socket was opened: ws://127.0.0.1:")


def test_the_policy_lets_no_other_relay_in(visit, live):
    visit.expect_errors("Content Security Policy")
    named, other, _ = live.relays
    live.host.files = with_relays(live.host.files, [named.url])
    connects = """(address) => new Promise((done) => {
      const socket = new WebSocket(address);
      socket.onopen = socket.onerror = ({ type }) => done(type === "open");
    })"""
    page = visit(origin=live.url)
    assert [page.evaluate(connects, relay.url) for relay in (named, other)] == [True, False]


def test_a_kept_page_takes_up_new_relays_and_carries_without_the_host(visit, live):
    old, new, _ = live.relays
    live.host.files = with_relays(live.host.files, [new.url, old.url])
    page = visit(origin=live.url, service_workers="allow")
    expect_body(page, "offline", "ready")

    live.host.files = with_relays(live.host.files, [new.url])
    page.evaluate("void dispatchEvent(new Event('online'))")
    expect_body(page, "update", "ready")
    live.host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.close()
    seat = seat_at(visit, live, context=page.context)
    assert seat.value("relays()") == (new.url,)
    seat.open(1).until_status("CONNECTED")
