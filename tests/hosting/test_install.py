"""`pip install` from a clone, a git address and an sdist, to a command that works anywhere."""

import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from liarsdice.host import read_site
from tests.hosting.offline_pip import environment, pack_build_requirements
from tools.build.assemble import build_site
from tools.build.relays import public_relays
from tools.build.toolchain import venv_program
from tools.build.workspace import CACHE, ROOT, read_files

# As Git is set up on Windows.
GIT_SETTINGS = "[core]\nautocrlf = true\n[user]\nname = Player\nemail = player@example.org\n"


@pytest.fixture(scope="module")
def expected():
    return build_site(public_relays())


@pytest.fixture(scope="module")
def env(tmp_path_factory, expected):
    """No network: the builds have this checkout's downloads, and pip has its packages."""
    folder = tmp_path_factory.mktemp("outside")
    (folder / "git").write_text(GIT_SETTINGS)
    pack_build_requirements(folder)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        yield environment(folder, f"http://127.0.0.1:{refusing.getsockname()[1]}") | {
            "GIT_CONFIG_GLOBAL": str(folder / "git"),
            "DENO_DIR": str(CACHE / "downloads"),
        }
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def run(env):
    def run(*command, cwd):
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def address(run, tmp_path_factory):
    """The git address of a repository of the files that are here now."""
    repository = tmp_path_factory.mktemp("repository")
    run("git", "init", cwd=repository)
    run("git", "--git-dir", repository / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    # To save time, it brings every step of the build but one, which still needs Deno.
    (repository / ".cache").mkdir()
    for step in ("bytecode", "gzip", "library", "packages"):
        (repository / ".cache" / step).symlink_to(CACHE / step)
    run("git", "add", "--force", ".cache", cwd=repository)
    run("git", "commit", "--message", "Everything", cwd=repository)
    return repository.as_uri()


@pytest.fixture
def clone(run, address, tmp_path):
    run("git", "clone", address, "a,clone", cwd=tmp_path)
    return tmp_path / "a,clone"


@pytest.fixture
def venv(run, tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    return tmp_path / "venv"


@pytest.fixture
def expect_working(run, env, venv, expected, tmp_path):
    """Checks that the installed command writes and serves what this checkout builds."""

    def check():
        command = venv_program(venv, "liarsdice")
        assert re.fullmatch(r"liarsdice [\d.]+\n", run(command, "--version", cwd=tmp_path))
        assert "--no-browser" in run(command, "--help", cwd=tmp_path)

        run(command, "--out", "written", cwd=tmp_path)
        assert differences(read_site(tmp_path / "written"), expected) == []

        serve = [command, "--port", "0", "--no-browser"]
        with subprocess.Popen(serve, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
                assert '".[relay]"' in server.stdout.readline()
                with build_opener(ProxyHandler({})).open(url) as response:
                    assert response.read() == expected["index.html"]
            finally:
                server.terminate()

    return check


def differences(files, others):
    return sorted(path for path in files | others if files.get(path) != others.get(path))


def test_git_as_on_windows_checks_out_the_same_bytes(clone):
    files = read_files(clone, "**/*")
    assert "site/loader.js" in files
    assert differences(files, {path: (ROOT / path).read_bytes() for path in files}) == []


def test_pip_installs_from_a_clone(run, venv, clone, expect_working):
    run(venv_program(venv, "pip"), "install", ".", cwd=clone)
    shutil.rmtree(clone)
    expect_working()


def test_pip_installs_from_a_git_address(run, venv, address, expect_working, tmp_path):
    run(venv_program(venv, "pip"), "install", f"git+{address}", cwd=tmp_path)
    expect_working()


def test_pip_installs_from_an_sdist_compiling_everything(run, venv, expect_working, tmp_path):
    run(sys.executable, "-P", "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=ROOT)
    (sdist,) = tmp_path.glob("*.tar.gz")
    run(venv_program(venv, "pip"), "install", sdist.name, cwd=tmp_path)
    expect_working()
