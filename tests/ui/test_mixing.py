"""People of different languages together: every folder of `site/words`, and a made-up one."""

import json
import re
from functools import cache

import pytest

from liarsdice.features.league.chat import Unread
from liarsdice.features.league.public.filing import Filed
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.headings import headed
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.own_ids import add_own_id
from liarsdice.ui.table.controls import LETTERS, letters
from liarsdice.ui.words import Words, say
from tests.league.friends import link as friends_link
from tests.league.test_chat import read as read_chat
from tests.ui import driver
from tests.ui.driver import TODAY, Tab, name_of, seeds
from tests.ui.party import Party, members
from tests.ui.results import result_of
from tests.ui.test_pseudo_language import PLAIN, pseudo
from tools.build.words import languages, site_text
from tools.league.chats import STYLES

MADE_UP = "qaa"
"""English with a Chinese character for each letter, and with Q for Liar!"""
OTHERS = [MADE_UP, *(tag for tag in languages() if tag != "en")]
PAIRS = list(zip(OTHERS, ["en", *OTHERS], strict=False))
HAN = {wide: 0x5000 + plain for wide, plain in PLAIN.items()}
RELEASED_KEYS = "lscphntm"


@cache
def read(path):
    if f"/{MADE_UP}/" not in path:
        return site_text(path)
    file = json.loads(pseudo(path.replace(MADE_UP, "en")))
    if "table.letters" in file:
        file["table.letters"][2]["liar"] = "Q"
    return json.dumps(file, ensure_ascii=False).translate(HAN)


@pytest.fixture(autouse=True)
def with_the_made_up_language(monkeypatch):
    monkeypatch.setattr(driver, "read", read)


def press(tab, control, typed="", **more):
    """By what the control does, since its name is in any language."""
    tab.click(name_of(tab.find(data_do=control, **more)[0]), typed)


def pasted(text, language):
    tab = Tab("open", language=language)
    press(tab, "open", text)
    return tab


def message(language, form):
    storage = MemoryStorage()
    Store(storage).finish(result_of(TODAY))
    add_own_id(Store(storage), "ming0", 0)
    tab = Tab("daily", storage, language=language)
    tab.choose("小明", Words(read, language)(say.ui.send_name()))
    tab.choose(form, Words(read, language)(say.game.send_form()))
    return tab.shared


@pytest.mark.parametrize("language", OTHERS)
def test_a_result_files_from_any_apps_chat_with_the_same_link(language):
    text = message(language, "link")
    link, english = (it.split("\n")[-1] for it in (text, message("en", "link")))
    assert link == english
    for style, write in STYLES.items():
        report, _ = read_chat(write("Zoë", text))
        assert (report.filed, report.unread) == ({Filed.ADDED: 1}, {}), style


@pytest.mark.parametrize("form", ["plain", "words"])
@pytest.mark.parametrize(("language", "reader"), PAIRS)
def test_a_result_with_no_link_leads_to_its_dice_and_is_reported_in_a_chat(language, reader, form):
    text = message(language, form)
    assert pasted(text, reader).address == f"daily/{TODAY}"
    report, _ = read_chat(STYLES["whatsapp-german"]("Zoë 🎲", text))
    assert report.unread == {Unread.NO_LINK: 1}


@pytest.mark.parametrize("language", OTHERS)
def test_a_nameless_friends_replay_has_one_address_in_every_language(language):
    def replay(language):
        storage = MemoryStorage()
        Store(storage).finish(result_of(TODAY))
        tab = Tab(write_daily_link(friends_link("", 0, "00001")), storage, language=language)
        tab.click(Words(read, language)(say.compare.theirs()))
        assert Words(read, language)(say.ui.friend()) in tab.text()
        return tab.address

    assert replay(language) == replay("en")


def test_a_die_in_other_talk_is_no_result():
    talk = "Zoë 🎲 2027-01-01 10:02\n🎲 night, New Year 2027!\nZoë 🎲: my postcode is 10115"
    assert read_chat(talk)[0].unread == {}
    assert pasted(talk, "en").address == "open"


@pytest.mark.parametrize("language", OTHERS)
def test_a_score_at_five_a_day_leads_to_its_puzzles(language):
    line = Words(read, language)(say.practice.five_share(iso_date=str(TODAY), right=4, size=5))
    assert pasted(headed(line), "en").address == "five"


def evening(*spoken):
    """Two people with no name open a table, say hello, and play to the end."""
    party, tabs = Party(), []
    for seat, language in enumerate(spoken):
        device = {"relays": party.relays, "language": language, "token": seeds(f"seat {seat}")}
        tabs.append(Tab(party.link or "live", MemoryStorage(), patient=False, **device))
        party.tabs.append(tabs[-1])
        tabs[-1].store.set_setting("preset", "pub")
        party.wait()
        press(tabs[-1], "enter")
        party.wait()
        party.link = tabs[0].link
    return party, tabs


def play(party, tabs):
    tabs[0].choose("dice=1")
    party.wait()
    press(tabs[0], "start")
    party.wait()
    press(tabs[0], "talk")
    press(tabs[0], "remark", data_value="hello")
    party.wait()
    heard = tabs[1].text()
    for control in ("bid", "liar"):
        press(party.mover, control)
        party.wait()
    for tab in tabs:
        press(tab, "next")
    party.wait()
    return heard


def kept_and_sent(party, tabs):
    kept = [{key: tab.storage.get(key) for key in tab.storage.keys()} for tab in tabs]  # noqa: SIM118
    return kept, [party.relays[name].events for name in party.relays.names]


@cache
def in_english():
    play(*(table := evening("en", "en")))
    return kept_and_sent(*table)


@pytest.mark.parametrize("spoken", PAIRS, ids="-".join)
def test_a_live_table_shows_each_their_own_language_and_holds_none(spoken):
    party, tabs = evening(*spoken)
    for tab, words in zip(tabs, (Words(read, it) for it in spoken), strict=True):
        assert members(tab) == [words(say.ui.player(number=n)) for n in (1, 2)]
    heard, guest = play(party, tabs), Words(read, spoken[1])
    for sentence in (say.live.remark(remark="hello"), say.ui.player(number=1)):
        assert " ".join(guest(sentence).split()) in heard
    assert [tab.phase for tab in tabs] == ["over", "over"]
    assert kept_and_sent(party, tabs) == in_english()
    tabs[0].go("")
    waiting = say.ui.menu_live_with(names=(say.ui.player(number=2),))
    assert " ".join(Words(read, spoken[0])(waiting).split()) in tabs[0].text()


@pytest.mark.parametrize("language", ["en", *OTHERS[1:]])
def test_the_keys_in_a_languages_help_work_and_so_do_the_released_ones(language):
    words = Words(read, language)
    keys = letters(words)
    assert {key: keys[key] for key in RELEASED_KEYS} == {key: LETTERS[key] for key in RELEASED_KEYS}
    for control in LETTERS.values():
        named = re.findall("[A-Z]", words(say.table.letters(control=control)))
        assert {keys[letter.lower()] for letter in named} == {control}


@pytest.mark.parametrize(
    ("key", "code"),
    [("q", "KeyA"), ("l", "KeyL"), ("Process", "KeyL"), ("Process", "KeyQ"), ("д", "KeyL")],
    ids=["own, on AZERTY", "released", "with an IME", "own, with an IME", "Cyrillic"],
)
def test_liar_is_called_by_key(key, code):
    tab = Tab("daily", language=MADE_UP)
    if not tab.standing:
        press(tab, "bid")
    assert tab.phase == "your-turn"
    tab.key(key, code)
    assert tab.phase == "reveal"
