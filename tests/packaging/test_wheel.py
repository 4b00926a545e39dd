import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes
from itertools import takewhile
from pathlib import Path

import pytest

from monogen.lexicon.wordnet.acquire import find_wordnet
from monogen.lexicon.wordnet.cache import cache_folder

ROOT = Path(__file__).parents[2]
PACKAGES = {"monogen": "monogen", "resources": "monogen/resources"}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the project, so that building leaves nothing in the checkout."""
    copy = tmp_path_factory.mktemp("source")
    for folder in PACKAGES:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_every_module_and_resource(source, wheel):
    expected = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in PACKAGES.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    assert "monogen/py.typed" in expected
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_notice_has_wordnets_licence_in_full_and_the_credit_that_subtlex_asks_for():
    with find_wordnet(cache_folder()).joinpath("data.adv").open("r") as file:
        licence = [word for line in takewhile(lambda line: line[0] == " ", file) for word in line.split()[1:]]
    notice = " ".join((ROOT / "NOTICE").read_text("utf-8").split())
    assert "Princeton" in licence
    assert " ".join(licence) in notice
    assert "Brysbaert" in notice
    assert "SUBTLEX is freely available" in notice


def test_the_wheel_has_its_licence_and_credits_and_needs_no_torch(wheel):
    about = {Path(name).name: wheel.read(name) for name in wheel.namelist() if ".dist-info/" in name}
    assert b"Parallel Meaning Bank" in about["NOTICE"]
    assert b"MIT" in about["LICENSE"]
    requirements = message_from_bytes(about["METADATA"]).get_all("Requires-Dist")
    base = [requirement for requirement in requirements if "extra ==" not in requirement]
    assert base
    assert not [name for name in base if name.startswith(("torch", "transformers", "depccg"))]
