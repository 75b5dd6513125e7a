"""What the features declare, and what holds them apart."""

import re
from graphlib import TopologicalSorter
from importlib import import_module

import grimp
import pytest

from liarsdice.app.features import FEATURES, OWNERS, ROUTES
from tests.ui.driver import SITE, Tab, plan

CLASS = r"[a-z][\w-]*"


def test_no_two_features_claim_one_address():
    assert len(ROUTES) == sum(len(feature.routes) for feature in FEATURES.values())


@pytest.mark.parametrize("word", ROUTES)
def test_a_route_names_a_function(word):
    path = f"liarsdice.features.{OWNERS[word]}.{ROUTES[word].opener}"
    module, _, function = path.rpartition(".")
    assert callable(getattr(import_module(module), function))


def test_no_files_above_the_core_import_each_other_in_a_circle():
    graph = grimp.build_graph("liarsdice", cache_dir=None)
    above = ("liarsdice.app.", "liarsdice.features.", "liarsdice.ui.")
    modules = [module for module in graph.modules if module.startswith(above)]
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    assert set(TopologicalSorter(imports).static_order()) > set(modules)


@pytest.mark.parametrize("folder", ["screens", "css"])
def test_the_sites_folders_are_named_after_features_or_bundles(folder):
    names = {path.name for path in (SITE / folder).iterdir() if path.is_dir()}
    assert names - FEATURES.keys() - plan().needs.keys() <= {"ui", "first"}


def classes(folder, pattern, *names):
    paths = [path for name in names for path in (SITE / folder / name).glob("*")]
    found = [text for path in paths for text in re.findall(pattern, path.read_text("utf-8"))]
    return set(re.findall(CLASS, " ".join(found)))


@pytest.mark.parametrize("feature", ["ui", *FEATURES])
def test_no_screen_counts_on_the_styles_of_a_bundle_that_may_not_be_here(feature):
    used = classes("screens", r'class="([^"]*)"', feature)
    own = classes("css", rf"\.({CLASS})", feature, "ui", "first")
    # A rule that begins with a class is one that styles it wherever it is.
    others = classes("css", rf"(?m)^\.({CLASS}) *[,{{]", *FEATURES.keys() - {feature})
    assert not used & others - own


@pytest.mark.parametrize("address", ["league", "stats", "ladder", "cup", "table", "help"])
def test_a_screen_that_runs_no_strong_player_opens_without_them(address):
    assert Tab(address, lacks="players").page == Tab(address).page


def test_a_screen_whose_bundle_failed_can_be_tried_again():
    tab = Tab("cup", lacks="cup")
    failed = tab.text(id="heading")
    tab.lacks = ""
    tab.click("Try again")
    assert tab.text(id="heading") == Tab("cup").text(id="heading") != failed
