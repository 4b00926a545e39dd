import json
import shutil

import datasets
import pandas
import pytest

import monogen
from monogen.dataset.destination import Destination
from monogen.system.errors import MonogenError
from tests.dataset.samples import generate

A, B, C, D = "Every dog barked.", "No cat slept.", "Some birds sang.", "Every child smiled."
ROWS = [
    {"id": "a", "body": f"{A} {B}", "shop": 1},
    {"id": "b", "body": None, "shop": 2},
    {"id": "c", "body": C, "shop": 1},
    {"id": "d", "body": " ", "shop": 2},
    {"id": "e", "body": D, "shop": None},
    {"id": "f", "body": "No man ran.", "shop": None},
]


def documents(*paths, **options):
    return [sentence.document for sentence in monogen.read(*paths, **options)]


def shape(names):
    assert all(names)
    return [list(dict.fromkeys(names)).index(name) for name in names]


@pytest.fixture
def table(tmp_path):
    pandas.DataFrame(ROWS, dtype=object).to_csv(path := tmp_path / "rows.csv", index=False)
    return path


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_paragraph_is_a_document_wherever_it_stands(tmp_path, name):
    (path := tmp_path / name).write_text(f"{A} {B} {C} {D}\n\nIt rained. Nobody came.\n")
    found = list(monogen.read(path))
    assert shape(documents(path)) == [0, 0, 0, 0, 1, 1]
    assert [one.preceding for one in found] == [(), (A,), (A, B), (B, C), (), ("It rained.",)]
    (other := tmp_path / "b.txt").write_bytes(b"It  rained. Nobody came.\r\n")
    assert (
        documents(other)[0] == found[-1].document == next(monogen.parse("It rained. Nobody came.")).document
    )


def test_an_article_in_a_folder_is_one_document_and_a_book_is_many(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "a.txt").write_text(f"{A} {B}\n\n{C} {D}\n")
    (folder / "b.md").write_text(f"{A}\n\n{C}\n")
    assert shape(documents(folder)) == [0, 0, 0, 0, 1, 1]
    assert documents(shutil.make_archive(tmp_path / "other", "zip", folder)) == documents(folder)
    (folder / "c.txt").write_text("".join(f"{A} {B} It took {n} days.\n\n" for n in range(1200)))
    assert len({raw.document for raw in monogen.readers.read(folder)}) == 1202


def test_a_pmb_document_is_one(tmp_path):
    (folder := tmp_path / "p01" / "d0002").mkdir(parents=True)
    (folder / "en.raw").write_text(f"{A} {B}")
    assert documents(tmp_path) == ["p01/d0002"] * 2


def test_conllu_goes_by_paragraph_or_else_document(tmp_path):
    marks = ["", "# newdoc\n# newpar\n", "", "# newpar\n", "# newdoc id = x\n\n", ""]
    words = ["Go", "Run", "Sit", "Stay", "Eat", "Sleep"]
    blocks = (
        f"{mark}1\t{word}\t_\t_\t_\t_\t0\troot\t_\t_\n\n" for mark, word in zip(marks, words, strict=True)
    )
    (path := tmp_path / "a.conllu").write_text("".join(blocks))
    alone, *others = documents(path)
    assert alone == "" and shape(others) == [0, 0, 1, 2, 2]
    assert [one.preceding for one in monogen.read(path)] == [(), (), ("Run",), (), (), ("Eat",)]


def test_a_row_or_its_group_is_a_document(table):
    assert shape(documents(table, field="body")) == [0, 0, 1, 2, 3]
    grouped = documents(table, field="body", group="Shop")
    assert shape(grouped) == [0, 0, 0, 1, 2]
    parsed = monogen.parse(pandas.DataFrame(ROWS), field="body", group="shop")
    assert [sentence.document for sentence in parsed] == grouped[1:]


def test_a_group_needs_its_column(table, tmp_path):
    (prose := tmp_path / "a.txt").write_text(A)
    for arguments in ([table, "--field", "body"], [prose], []):
        with pytest.raises(MonogenError, match=r"no column.* to group by.*--group"):
            generate(*arguments, "--group", "town", "-o", "-")
    for given, field in ((ROWS, "body"), ([A], None), ({"a": A}, None)):
        with pytest.raises(MonogenError, match=r"no column 'town'.*group="):
            monogen.generate(given, field=field, group="town")


def test_resuming_checks_the_group(table, tmp_path, monkeypatch):
    def fail(*_):
        raise MonogenError("stopped")

    arguments = [table, "--field", "body", "-o", tmp_path / "out.jsonl"]
    with monkeypatch.context() as patch, pytest.raises(MonogenError, match="stopped"):
        patch.setattr(Destination, "finish", fail)
        generate(*arguments, "--group", "shop")
    with pytest.raises(MonogenError, match="another --group"):
        generate(*arguments, "--resume")
    assert "no stopped run" not in generate(*arguments, "--group", "shop", "--resume").stderr


@pytest.mark.parametrize("make", [list, iter, pandas.DataFrame, datasets.Dataset.from_list])
def test_a_table_in_python_gives_what_its_file_gives(make, table, caplog):
    written = generate(table, "--field", "body", "--group", "shop", "--keep", "id", "-o", "-").stdout
    pairs = list(monogen.generate(make(ROWS), field="body", group="shop", keep=["id"]))
    assert pairs and [pair.to_dict() for pair in pairs] == list(map(json.loads, written.splitlines()))
    assert caplog.messages == ["skipped 2 empty cells"]


@pytest.mark.parametrize("make", [dict, list, iter])
def test_ids_are_kept(make, caplog):
    given = [("x", A), (0, B), ("y", float("nan"))]
    assert [one.id for one in monogen.parse(make(given))] == ["x", "0"]
    assert caplog.messages == ["skipped 1 empty cell"]
    assert "x" in {pair.source.id for pair in monogen.generate(make(given))} <= {"x", "0"}


def test_a_frame_gives_its_index_and_plain_cells():
    frame = pandas.DataFrame({"text": [A, pandas.NA], "day": pandas.Timestamp("2020-01-02")}, index=[7, 9])
    frame["stars"] = pandas.array([4, None], dtype="Int64")
    source = next(monogen.generate(frame, keep=["day", "stars"])).source
    assert (source.id, source.columns["day"][:10], source.columns["stars"]) == ("7", "2020-01-02", "4")
    assert len(monogen.polarize(frame)) == 1
    assert list(monogen.generate(frame["text"])) == list(monogen.generate(dict.fromkeys([A])))


def test_rows_are_read_as_they_are_needed():
    rows = iter([{"text": A}] * 1000)
    next(monogen.parse(rows))
    assert len(list(rows)) == 999
