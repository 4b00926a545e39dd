import pytest

import monogen
from tests.dataset.samples import corpus, generate

SWAPS = {"format": 2, "claims": 0}  # a recipe whose every pair is one edit, and comes with its swap
PLENTY = SWAPS | {"score": 0, "balance": False}  # and many of them, even from toy sentences


@pytest.fixture(scope="session")
def small_input(tmp_path_factory):
    path = tmp_path_factory.mktemp("input") / "small.conll"
    path.write_text(corpus(80))
    return path


@pytest.fixture(scope="session")
def sentences(small_input):
    return list(monogen.read(small_input))


@pytest.fixture(scope="session")
def pairs(sentences):
    return list(monogen.generate(sentences, recipe=PLENTY))


@pytest.fixture(scope="session")
def large_input(tmp_path_factory):
    """Several chunks, so that workers share it and a run can stop partway."""
    path = tmp_path_factory.mktemp("input") / "large.conll"
    path.write_text(corpus(820, usable_every=12))
    return path


@pytest.fixture(scope="session")
def large_output(large_input):
    return generate(large_input, "-o", "-").stdout_bytes


@pytest.fixture
def tiny_input(tmp_path):
    path = tmp_path / "tiny.conll"
    path.write_text(corpus(6))
    return path


@pytest.fixture
def load_dataset(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))
    datasets = pytest.importorskip("datasets")
    return lambda path: datasets.load_dataset(str(path), cache_dir=str(tmp_path / "cache"))
