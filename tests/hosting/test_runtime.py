"""The checks that stop a build on a Pyodide or PyScript that we have not made ready for."""

import shutil
import tomllib

import pytest

from tools.benchmark.patches import WITHOUT, apply
from tools.build.patches import PATCHES, check_patches
from tools.build.patches.codec_tables import blanked
from tools.build.patches.exports import used_exports
from tools.build.runtime import SCRIPTS, check_ios_guard, check_no_top_level_await
from tools.build.toolchain import packages
from tools.build.workspace import ROOT, BuildError, read_files

EXPECTED = tomllib.loads((PATCHES / "expected.toml").read_text("utf-8"))


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_pyodide_that_forgets_iphones_is_refused(script):
    pyodide = read_files(packages() / "pyodide", *SCRIPTS)
    check_ios_guard(pyodide)
    with pytest.raises(BuildError, match=f"{script} no longer checks for an iPhone"):
        check_ios_guard(pyodide | {script: pyodide[script].replace(b"iPhone", b"")})


def test_a_runtime_with_a_top_level_await_is_refused():
    check_no_top_level_await("export const start = async () => await 1")
    with pytest.raises(BuildError, match="Top-level await"):
        check_no_top_level_await("export const started = await 1")


def test_new_packages_are_refused_with_every_patch_that_no_longer_fits(tmp_path):
    check_patches(packages())
    for name in EXPECTED["versions"]:
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "package.json").write_text('{"version": "999"}')
    with pytest.raises(BuildError) as refusal:
        check_patches(tmp_path)
    for name, version in EXPECTED["versions"].items():
        assert f"checked with {name} {version}, not 999" in str(refusal.value)
    for patch in EXPECTED["patches"]:
        assert f"{patch} expects" in str(refusal.value)


def test_an_export_is_kept_unless_the_scripts_only_store_it():
    scripts = """
        var _stored, _called, _named, _data;
        _stored=Module["_stored"]=wasmExports["stored"];
        _called=Module["_called"]=wasmExports["called"];
        _named=Module["_named"]=wasmExports["named"];
        _data=Module["_data"]=wasmExports["data"].value;
        _called(); ccall("named"); wasmExports.direct();
    """
    assert used_exports(scripts) == ["called", "data", "direct", "named"]


def test_a_table_is_blanked_only_if_it_stands_in_just_one_place():
    assert blanked(b"one two three", {"a": b"two", "b": b"ee"}) == b"one \0\0\0 thr\0\0"
    for table in b"four", b" t":
        with pytest.raises(BuildError, match="expects gbk once"):
            blanked(b"one two three", {"gbk": table})


def test_the_benchmark_can_still_take_out_each_patch(tmp_path):
    for patch, changes in WITHOUT.items():
        for folder in ("site/loader", "tools/build"):
            shutil.copytree(ROOT / folder, tmp_path / patch / folder)
        before = read_files(tmp_path / patch, "**/*")
        for change in changes:
            apply(change, tmp_path / patch)
        assert (read_files(tmp_path / patch, "**/*") == before) == (patch == "nothing")


def test_the_manual_lists_every_patch():
    manual = (ROOT / "docs/runtime.md").read_text("utf-8")
    assert [patch for patch in EXPECTED["patches"] if f"| `{patch}` |" not in manual] == []
