"""`--site-url`, which gives previews of the site's links a picture."""

import argparse
import re
import struct
import sys

import pytest

from tools.build import command
from tools.build.page import worded
from tools.build.preview import site_address
from tools.build.words import site_text
from tools.build.workspace import ROOT


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Runs the command on a site that is only its page, and gives that page's tags."""

    def run(*flags):
        names = "index.html", "service-worker.js"
        files = {name: worded(site_text(name), str).encode() for name in names}
        monkeypatch.setattr(command, "build_site", lambda _: files)
        monkeypatch.setattr(sys, "argv", ["build.py", "--out", str(tmp_path), *flags])
        assert command.main() == 0
        written = (tmp_path / "index.html").read_text("utf-8")
        return dict(re.findall(r'<meta \w+="((?:og|twitter):[^"]+)" content="([^"]+)"', written))

    return run


def test_the_page_names_a_picture_that_the_site_has(build, tmp_path):
    tags = build("--site-url", "https://example.org/dice")
    assert tags["og:image"] == "https://example.org/dice/preview.png"
    assert tags["twitter:card"] == "summary_large_image"
    picture = (tmp_path / "preview.png").read_bytes()
    size = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack(">II", picture[16:24]) == size
    assert len(picture) < 300_000


def test_the_preview_suits_any_link_since_a_chat_app_never_sees_which_it_is(build):
    page = worded(site_text("index.html"), str)
    descriptions = re.findall(r'description" content="([^"]+)"', page)
    assert build()["og:description"] in descriptions
    for words in descriptions:
        assert "friends" in words
        assert not re.search("today|daily|every day|same dice", words)


def test_without_the_flag_there_is_no_picture_even_from_an_earlier_build(build, tmp_path):
    build("--site-url", "https://example.org")
    assert "og:image" not in build()
    assert not (tmp_path / "preview.png").exists()


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/my%20dice",
        " HTTPS://example.org/my dice/ ",
        "https://example.org/my%20dice/index.html?pace=instant#daily",
    ],
)
def test_an_address_is_taken_as_it_is_copied(text):
    assert site_address(text) == "https://example.org/my%20dice/"


@pytest.mark.parametrize(
    "text",
    ["", "example.org", "file:///a", "https://", "https://a:b", "https://me@a", "http://a b"],
)
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(argparse.ArgumentTypeError, match="such as https://"):
        site_address(text)


def test_the_pages_workflow_gives_its_own_address():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    assert '--site-url "$SITE_URL"' in workflow
    assert "SITE_URL: ${{ steps.pages.outputs.base_url }}" in workflow
