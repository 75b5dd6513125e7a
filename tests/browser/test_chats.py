"""Chats in the built page, which has `zipfile` and `email` only once it has fetched them."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import expect_body
from tests.browser.player import NOON
from tests.league.friends import link
from tools.league.chats import chat, emailed, zipped


def offline(visit, site, host, context):
    page = visit(origin=host.url, context=context)
    expect_body(page, "offline", "ready")
    host.stop()
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    return visit("#open", origin=host.url, context=context)


def one_file(visit, site, host, context):
    return visit("#open", origin=(site / "liarsdice.html").as_uri(), context=context)


@pytest.mark.parametrize("edition", [offline, one_file])
def test_a_zip_and_an_email_are_read_with_no_network(visit, site, host, edition):
    context = visit.new_context(service_workers="allow")
    context.clock.set_fixed_time(NOON)
    page = edition(visit, site, host, context)
    email = emailed(chat([link("Bo")]), "base64").replace(b"Fwd", "Zoë".encode())
    files = {
        "chat.zip": zipped({"_chat.txt": chat([link("Ann")]), "Zoë.txt": "Milk"}),
        "mail.eml": email,
        "more.txt": chat([link("Cy")]).encode("utf-8-sig"),
    }
    page.get_by_label("Choose exported chats").set_input_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator(".league-report")).to_have_text("Added 3 results, from Ann, Bo and Cy.")
