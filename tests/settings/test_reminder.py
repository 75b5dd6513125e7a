"""The calendar file that reminds a player of the daily."""

import io
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.tz import tzical

from liarsdice.ui.messages import Download
from tests.ui.driver import FakeClock, Tab


def calendar_file(**device):
    tab = Tab("settings", **device)
    tab.choose("18", "Remind me")
    tab.click("Add to calendar")
    (file,) = (effect for effect in tab.effects if isinstance(effect, Download))
    assert (file.filename[-4:], file.media_type) == (".ics", "text/calendar")
    assert max(len(line.encode()) for line in file.text.split("\r\n")) <= 75
    return file.text.replace("\r\n ", "").split("\r\n")


def test_it_rings_each_day_from_tomorrow_and_leads_to_the_daily():
    page = f"https://dice.example/{'é' * 80},/"
    lines = calendar_file(page=page)
    assert (lines[0], lines[-2:]) == ("BEGIN:VCALENDAR", ["END:VCALENDAR", ""])
    assert {"DTSTART;TZID=UTC:20261226T180000", "RRULE:FREQ=DAILY", "BEGIN:VALARM"} <= set(lines)
    assert {"DTSTAMP:20261225T000000Z", f"URL:{page}#daily"} <= set(lines)
    assert f"DESCRIPTION:{page[:-2]}\\,/#daily" in lines


@pytest.mark.parametrize("today", [date(2026, 12, 25), date(2027, 3, 27), date(2027, 7, 1)])
@pytest.mark.parametrize(
    "place", ["Europe/Madrid", "America/St_Johns", "Australia/Sydney", "Asia/Kathmandu"]
)
def test_another_reader_of_its_zone_rings_at_the_hour_for_years(place, today):
    lines = calendar_file(clock=FakeClock(today, place=place))
    assert any(line.startswith(f"DTSTART;TZID={place}:") for line in lines)
    zone = tzical(io.StringIO("\n".join(lines))).get(place)
    for days in range(0, 1100, 5):
        ring = datetime(today.year, today.month, today.day, 18) + timedelta(days)
        assert zone.utcoffset(ring.replace(tzinfo=zone)) == ZoneInfo(place).utcoffset(ring), ring


def test_an_iphones_app_is_not_sent_to_safaris_separate_results():
    text = "\n".join(calendar_file(install="ios-app"))
    assert "from your Home Screen" in text
    assert "dice.example" not in text
    assert "URL:https://dice.example/#daily" in calendar_file(install="ios")


def test_a_files_path_stays_out_of_it():
    assert "ann" not in "".join(calendar_file(page="file:///home/ann/liarsdice.html"))
