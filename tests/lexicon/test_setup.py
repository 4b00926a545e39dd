"""Getting WordNet onto a machine. The downloaders are stand-ins that copy this machine's files."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.lexicon.wordnet import acquire, cache, load_wordnet
from monogen.lexicon.wordnet.wndb import is_wordnet_30
from monogen.system.errors import MonogenError

NLTK_DOWNLOAD = acquire._NLTK_DOWNLOAD


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A plain folder of WordNet's files."""
    load_wordnet()
    folder = tmp_path_factory.mktemp("dict")
    for file in acquire.find_wordnet(cache.cache_folder()).iterdir():
        if file.name.startswith(("data.", "index.")) or file.name.endswith(".exc"):
            (folder / file.name).write_bytes(file.read_bytes())
    return folder


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No WordNet, no apt, and an NLTK downloader that gets nothing. Gives a way to install programs."""
    programs = tmp_path / "bin"
    programs.mkdir()
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    monkeypatch.setattr("nltk.data.path", [])
    monkeypatch.setattr(acquire, "SYSTEM_FOLDERS", ())
    monkeypatch.setattr(acquire, "_NLTK_DOWNLOAD", "pass")

    def install(name, script):
        (programs / name).write_text(f"#!/bin/sh\nPATH='{path}'\n{script}\n")
        (programs / name).chmod(0o755)

    return install


def test_a_machine_without_any_source_gets_one_line(source, bare_machine, tmp_path):
    with pytest.raises(MonogenError, match="WNSEARCHDIR"):
        acquire.find_wordnet(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["bin"]


def test_nltks_own_error_is_passed_on(bare_machine, tmp_path, monkeypatch):
    index = (tmp_path / "missing.xml").as_uri()
    program = f"import nltk.downloader; nltk.downloader._downloader._url = {index!r}; {NLTK_DOWNLOAD}"
    monkeypatch.setattr(acquire, "_NLTK_DOWNLOAD", program)
    with pytest.raises(
        MonogenError, match=r"NLTK: Error loading wordnet.*apt: this system cannot run apt-get"
    ):
        acquire.find_wordnet(tmp_path)


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        (
            "opt in via NLTK_ALLOW_PROXIED_URLOPEN=1 or pathsec",
            "refuses a proxy; if you trust it, set NLTK_ALLOW",
        ),
        ("<urlopen error [SSL: CERTIFICATE_VERIFY_FAILED]>", "on macOS run Install Certificates.command"),
    ],
)
def test_a_known_failure_gets_its_remedy(bare_machine, tmp_path, monkeypatch, said, advice):
    monkeypatch.setattr(acquire, "_NLTK_DOWNLOAD", f"raise ValueError({said!r})")
    bare_machine("apt-get", "echo 'E: Unable to locate package wordnet-base' >&2; exit 100")
    with pytest.raises(MonogenError, match=f"{advice}.*apt: E: Unable to locate"):
        acquire.find_wordnet(tmp_path)


@pytest.mark.parametrize(
    ("names", "fault"),
    [
        (None, "does not exist"),
        ([], "holds no data.noun"),
        (["data.noun"], "holds no index.sense"),
        (["data.noun", "index.sense"], "holds another version"),
    ],
)
def test_a_wrong_wnsearchdir_is_named(source, bare_machine, tmp_path, monkeypatch, names, fault):
    for name in names or ():
        (tmp_path / name).write_text("WordNet 3.1")
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path / "typo" if names is None else tmp_path))
    with pytest.raises(MonogenError, match=f"WNSEARCHDIR is .*, which {fault}"):
        acquire.find_wordnet(tmp_path)
    with pytest.raises(MonogenError, match=fault):
        CliRunner().invoke(app, ["setup"], catch_exceptions=False)


def test_wnsearchdir_may_name_the_folder_above_dict(source, bare_machine, tmp_path, monkeypatch):
    (tmp_path / "dict").symlink_to(source)
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert acquire.find_wordnet(tmp_path) == tmp_path / "dict"


def test_stale_package_lists_are_replaced_by_our_own(source, bare_machine, tmp_path):
    bare_machine(
        "apt-get",
        'case "$*" in *Dir::State::Lists*update) touch lists/fresh;;\n'
        "*Dir::State::Lists*download*) test -f lists/fresh && touch wordnet.deb;; *) exit 100;; esac",
    )
    bare_machine("dpkg-deb", f"mkdir -p $3/usr/share && cp -r '{source}' $3/usr/share/wordnet")
    (tmp_path / "wordnet").mkdir()  # left by a run that was killed
    (tmp_path / "wordnet" / "data.noun").write_text("  1 WordNet 3.0 ")
    assert acquire.find_wordnet(tmp_path) == tmp_path / "wordnet"
    assert is_wordnet_30(tmp_path / "wordnet")


def test_a_zip_in_nltks_data_is_used(source, bare_machine, tmp_path, monkeypatch):
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / "wordnet.zip", "w") as archive:
        for file in source.iterdir():
            archive.write(file, f"wordnet/{file.name}")
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    assert (
        acquire.find_wordnet(tmp_path).joinpath("noun.exc").read_bytes() == (source / "noun.exc").read_bytes()
    )


@pytest.mark.parametrize(
    "damage", [lambda data: data.replace(b"WordNet 3.0", b"WordNet 3.1"), lambda data: data[:100_000]]
)
def test_another_version_or_a_cut_file_is_not_taken(source, tmp_path, damage):
    copy = shutil.copytree(source, tmp_path / "dict")
    (copy / "data.verb").write_bytes(damage((copy / "data.verb").read_bytes()))
    assert not is_wordnet_30(copy)


def test_two_first_runs_replace_a_damaged_cache_once(source, tmp_path):
    sound = load_wordnet().path.read_bytes()
    (tmp_path / cache.FILE_NAME).write_bytes(sound[:1_000_000].ljust(len(sound), b"\0"))
    environment = {**os.environ, "MONOGEN_CACHE": str(tmp_path), "WNSEARCHDIR": str(source)}
    command = [sys.executable, "-c", "from monogen.cli.main import main; main()", "setup"]
    runs = [
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        for _ in range(2)
    ]
    outputs = [run.communicate()[0] for run in runs]
    assert all("is ready" in output for output in outputs)
    assert sum("setting up" in output for output in outputs) == 1
    assert (tmp_path / cache.FILE_NAME).read_bytes()[100:] == sound[100:]


def test_a_home_that_cannot_be_written_falls_back_to_a_private_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.delenv("MONOGEN_CACHE", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "file" / name)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    folder = cache.cache_folder()
    assert folder.parent == tmp_path
    assert folder.stat().st_mode & 0o077 == 0


def test_a_chosen_cache_that_cannot_be_written_is_one_line(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MONOGEN_CACHE", str(Path(tmp_path, "file", "cache")))
    with pytest.raises(MonogenError, match="MONOGEN_CACHE"):
        cache.compiled_wordnet()


def test_our_reading_of_the_files_agrees_with_nltks(source, monkeypatch):
    from importlib.resources import files

    from nltk.corpus.reader import WordNetCorpusReader

    (source / "lexnames").write_bytes(
        files("monogen.resources").joinpath("lexicon/wordnet/lexnames").read_bytes()
    )
    monkeypatch.setattr("nltk.data.path", [str(source)])
    monkeypatch.setattr(WordNetCorpusReader, "map_wn", lambda *_, **__: None)
    with pytest.warns(UserWarning, match="multilingual"):
        reader = WordNetCorpusReader(str(source), None)
    wordnet = load_wordnet()
    for lemma, pos in [("bank", "n"), ("television", "n"), ("paris", "n"), ("run", "v"), ("fast", "r")]:
        theirs = [entry.synset() for entry in reader.lemmas(lemma, pos)]
        assert wordnet.senses(lemma, pos) == tuple(synset.name() for synset in theirs)
        for synset in theirs:
            ours = wordnet.synset(synset.name())
            assert set(ours.hypernyms) == {s.name() for s in synset.hypernyms() + synset.instance_hypernyms()}
            assert set(ours.hyponyms) == {s.name() for s in synset.hyponyms()}
            assert (ours.lexname, list(ours.examples)) == (synset.lexname(), synset.examples())
