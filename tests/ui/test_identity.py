"""The name and the id that a player's links carry."""

from liarsdice.formats.wrapped import read_daily_link
from liarsdice.ui.identity import daily_address, person_id, player_name, set_player_name
from tests.ui.driver import TODAY, FakeClock, Tab, backup_of, restored


def context_of(tab):
    return tab._app._context


def test_the_link_keeps_its_id_through_a_rename_and_has_no_address_on_localhost():
    tab = Tab("daily", page="http://localhost:8000/", lacks="players").call_everything()
    context, result, links = context_of(tab), tab.store.daily(TODAY), []
    for name in (" Sam\n", "Samantha"):
        set_player_name(context, name)
        links.append(daily_address(context, result))
    assert all(link.startswith("#day/v1/") for link in links)
    first, second = map(read_daily_link, links)
    assert (first.name, second.name, first.person) == ("Sam", "Samantha", second.person)


def test_a_new_phone_takes_the_older_id_even_after_sharing_under_its_own():
    old, new = Tab(), Tab(clock=FakeClock(ms=5_000_000))
    set_player_name(context_of(old), "Sam")
    code = backup_of(old)
    known = person_id(context_of(old))
    assert person_id(context_of(new)) != known
    context = context_of(restored(new, code))
    assert (person_id(context), player_name(context)) == (known, "Sam")
