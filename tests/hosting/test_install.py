"""From the source to an sdist, to a wheel, to a command that works far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from urllib.request import ProxyHandler, build_opener

from liarsdice.host import read_site
from tools.build.assemble import build_site
from tools.build.toolchain import packages, venv_program
from tools.build.workspace import ROOT

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def build(kind, source, out):
    run(sys.executable, "-P", "-m", "hatchling", "build", "-t", kind, "-d", out, cwd=source)
    (built,) = out.iterdir()
    return built


def test_the_installed_command_serves_the_same_bytes_as_the_checkout(tmp_path):
    with tarfile.open(build("sdist", ROOT, tmp_path / "sdist")) as sdist:
        # The first releases of Python 3.11 have no filters.
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    # The downloads are reused, but everything is compiled afresh.
    downloads = packages().parent
    shutil.copytree(downloads, source / ".cache" / "packages" / downloads.name)
    wheel = build("wheel", source, tmp_path / "wheel")
    shutil.rmtree(source)

    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", venv]
    run(*pip, "install", "--no-index", wheel, cwd=tmp_path)
    command = venv_program(venv, "liarsdice")
    assert run(command, "--version", cwd=tmp_path) == f"liarsdice {wheel.name.split('-')[1]}\n"
    assert "--no-browser" in run(command, "--help", cwd=tmp_path)

    run(command, "--out", "written", cwd=tmp_path)
    written, expected = read_site(tmp_path / "written"), build_site()
    assert written.keys() == expected.keys()
    assert [path for path in written if written[path] != expected[path]] == []

    serve = [command, "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, env=OUTSIDE, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == expected["index.html"]
        finally:
            server.terminate()
