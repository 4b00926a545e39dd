"""Whatever is not read is reported, and costs nothing that can be read."""

import json
import os
import zipfile

import pytest
from typer.testing import CliRunner

import monogen
from monogen.cli.main import app
from monogen.readers.prose.segmenting import CUT_OFF
from monogen.system.errors import MonogenError

SENTENCE = "Nobody bought a red car."
UNREAD = ["page.html", "sub/notes", "eviction_notice.txt", "README.md", "notice/a.txt", "empty.docx"]


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--workers", "1"])


def rows(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(params=["top", "top.zip"])
def collection(request, save, tmp_path):
    with zipfile.ZipFile(tmp_path / "top.zip", "w") as archive:
        for name in ["a.txt", "my.raw", ".DS_Store", *UNREAD]:
            archive.write(save(f"top/{name}", SENTENCE), name)
    return tmp_path / request.param


@pytest.mark.parametrize("command", ["polarize", "generate", "learn"])
def test_each_file_of_a_folder_that_is_not_read_is_named(command, collection, tmp_path):
    result = run(command, collection, "-o", tmp_path / "out.jsonl", "--strict")
    assert result.exit_code == 0, result.output
    named = [line.partition(f"{collection}/")[2] for line in result.stderr.splitlines() if "not read" in line]
    assert sorted(line.partition(":")[0] for line in named) == sorted(
        name.removesuffix("/a.txt") for name in UNREAD
    )


def test_python_hears_of_them_too(collection):
    problems = []
    read = [sentence.id for sentence in monogen.read(collection, on_error=problems.append)]
    assert (read, len(problems)) == (["a.txt:1", "my.raw:1"], len(UNREAD))


def test_a_broken_link_and_a_pipe_are_named(save):
    folder = save("top/a.txt", SENTENCE).parent
    (folder / "gone.txt").symlink_to(folder / "nowhere")
    os.mkfifo(folder / "pipe.txt")
    result = run("polarize", folder, "--format", "json")
    assert len(rows(result)) == 1
    assert "gone.txt: this is a broken link" in result.stderr
    assert "pipe.txt: this is a broken link, a pipe" in result.stderr


def test_of_a_release_only_what_lies_beside_its_data_is_named(save, tmp_path):
    for name in ["mine.txt", *(f"data/gold/p00/d0001/en.{layer}" for layer in ("raw", "met", "tok.off"))]:
        save(name, SENTENCE)
    result = run("polarize", tmp_path, "--format", "json")
    assert [sentence["id"] for sentence in rows(result)] == ["p00/d0001"]
    (line,) = result.stderr.splitlines()
    assert "mine.txt: not read" in line


@pytest.mark.parametrize(
    "names", [["notes.txt"], ["plain.auto"], ["depccg.jsonl"], ["notes.txt", "pmb.tags"], []]
)
def test_a_column_cannot_be_kept_where_there_is_none(names, samples, save, tmp_path):
    paths = [save(name, samples[name]) for name in names]
    result = run("generate", *paths, "--keep", "day", "-o", tmp_path / "out.jsonl")
    assert isinstance(result.exception, MonogenError)
    assert "leave out --keep" in str(result.exception)
    assert not (tmp_path / "out.jsonl").exists()


def test_beside_a_table_a_text_is_read_and_said_to_have_no_column(save, tmp_path):
    save("a.csv", f"text,day\n{SENTENCE},Monday\n")
    save("b.txt", "Ann has a cat.")
    save("c.txt", "Ann has a cat.")
    result = run("generate", tmp_path, "--keep", "day", "-o", "-")
    assert {(pair["source"]["text"], str(pair["source"].get("columns"))) for pair in rows(result)} == {
        (SENTENCE, "{'day': 'Monday'}"),
        ("Ann has a cat.", "None"),
    }
    assert result.stderr.count(".txt: this is not a table") == 1


@pytest.mark.parametrize("holder", [list, iter])
def test_a_string_has_no_column_to_keep(holder):
    with pytest.raises(MonogenError, match="leave out keep="):
        monogen.generate(holder([SENTENCE]), keep=["day"])


def test_a_stream_of_tables_keeps_its_columns(save):
    path = save("a.csv", f"text,day\n{SENTENCE},Monday\n")
    assert {pair.source.columns["day"] for pair in monogen.generate(iter([path]), keep=["day"])} == {"Monday"}


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize(
    "bad", [b"Nobody at the old store sang.\0", b"No\0 one sang.", b"\0", bytes(300), b"Nobody sang.\x81\x8d"]
)
def test_the_line_after_a_bad_one_is_read(bad, name, save):
    path = save(name, b"Owls hum.\n" + bad + b"\nTom bought a car.\n")
    result = run("polarize", path, "--format", "json")
    assert [(each["text"], each.get("error")) for each in rows(result)] == [
        ("Owls hum.", None),
        ("Tom bought a car.", None),
    ]
    assert f"{name}:2: these bytes are not text" in result.stderr


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_bad_line_costs_a_paragraph_only_the_sentence_that_it_is_in(name, save):
    content = (
        "Owls hum. All people at the store in\nLeeds have \0never sold Mary Smith a\nbig dog. Tom hid.\n"
    )
    found = rows(run("polarize", save(name, content), "--format", "json"))
    assert [(each["text"], each.get("error")) for each in found] == [
        ("Owls hum.", None),
        ("All people at the store in", CUT_OFF),
        ("big dog.", CUT_OFF),
        ("Tom hid.", None),
    ]


def test_an_empty_markdown_file_costs_no_other(save):
    assert len(rows(run("polarize", save("a.md", ""), save("b.md", SENTENCE), "--format", "json"))) == 1
