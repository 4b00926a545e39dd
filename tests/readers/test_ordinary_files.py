"""Files as people save them, through the commands."""

import gzip
import io
import json
import re
import zipfile

import pandas
import pytest
from typer.testing import CliRunner

from monogen.cli.main import app
from monogen.readers import read
from monogen.readers.prose.segmenting import segment
from monogen.system.errors import InputError
from monogen.system.tables import read_rows

LINES = ["Ann didn’t see a café.", "Nobody paid £5."]
MARKDOWN = """---
title: No dogs
---
<!-- Nobody reads this. -->
> [!NOTE]
> Ann did **not** buy a [dog](https://example.org/a_dog "A dog").[^1]

## Terms {#terms}

1. Nobody may run `make` on a _big_
   machine. Owls hum.
   * Ann ~~never~~ sang &amp; hummed.

```
No code ran.
```

| No cell | ran. |
|---|---|

![No image ran.](a.png)

{% data No template ran %}

[dog]: https://example.org
"""


def run(*arguments, given=None):
    result = CliRunner().invoke(app, [*map(str, arguments), "--workers", "1"], input=given)
    if isinstance(result.exception, InputError):
        raise result.exception
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def texts(*arguments, given=None):
    return [sentence["text"] for sentence in run("polarize", *arguments, "--format", "json", given=given)]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_the_encoding_is_found(encoding, save):
    content = "\r\n".join(LINES).encode(encoding)
    assert texts(save("a.txt", content)) == texts("-", given=content) == LINES
    assert texts(save("a.txt.gz", gzip.compress(content))) == LINES
    assert texts(save("a.csv", "\r\n".join(["Text", *LINES]).encode(encoding))) == LINES


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("padding", range(16_374, 16_386))
def test_an_accent_far_into_the_file_is_read(encoding, padding, read_as):
    assert read_as("a.txt", ("\n" * padding + LINES[0]).encode(encoding))[0].text == LINES[0]


@pytest.mark.parametrize("padding", range(4))
def test_the_sample_may_end_inside_a_character(padding, read_as):
    assert read_as("a.txt", "a" * padding + "犬" * 30_000)[0].text == "a" * padding + "犬" * 30_000


def test_an_encoding_can_be_named(save):
    path = save("a.txt", "\n".join(LINES).encode("mac_roman"))
    assert texts(path, "--encoding", "mac_roman") == LINES
    for name, message in [
        ("klingon", "not an encoding"),
        ("hex", "not an encoding"),
        ("utf-32", "--encoding"),
    ]:
        with pytest.raises(InputError, match=message):
            texts(path, "--encoding", name)


@pytest.mark.parametrize(
    "content",
    [
        "{}\n{}\n",
        '"{}"\n"{}"\n',
        '1,"{}"\n2,"{}"\n',
        '"{}",pos\n"{}",neg\n',
        "a7;{}\nb8;{}\n",
        "{}\t1\n{}\t0\n",
    ],
)
@pytest.mark.parametrize(
    "rows",
    [["Owls hum all night in June", "Owls hid."], ["No, it hid.", "Yes, it ran."], ["Run!", "Owls hum."]],
)
def test_a_table_with_no_header_keeps_its_first_row(content, rows, save):
    assert texts(save("a.csv", content.format(*rows))) == rows


def test_a_column_with_no_name_is_chosen_by_its_number(save):
    path = save("a.csv", "Owls hum.,Owls hid.\nAnn sang.,Ann ran.\n")
    assert texts(path, "--field", "2") == ["Owls hid.", "Ann ran."]
    with pytest.raises(InputError, match="--field: 1, 2"):
        texts(path)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv", "folder/a.xlsx"])
def test_a_workbook_is_named_as_one(name, save, tmp_path):
    save(name, zipped({"[Content_Types].xml": "<Types/>"}))
    with pytest.raises(InputError, match=r"xlsx.*save it as CSV"):
        texts(tmp_path / name.partition("/")[0])


def test_a_zip_may_have_bytes_before_it(save):
    assert texts(save("a.zip", b"#!/bin/sh\nexit\n" + zipped({"a.txt": "Owls hum."}))) == ["Owls hum."]


def test_a_zip_in_an_input_folder_is_not_overwritten(save, tmp_path):
    path = save("a.zip", content := zipped({"a.txt": "Owls hum."}))
    assert CliRunner().invoke(app, ["polarize", str(tmp_path), "-o", str(path)]).exit_code != 0
    assert path.read_bytes() == content


def test_of_depccgs_n_best_conll_the_first_tree_is_read(samples, save):
    best = samples["depccg.conll"].replace("# ID=1\n", "# ID=1\n# log probability=-0.1\n")
    content = "\n".join([best, best.replace("S[dcl]", "S[b]"), best.replace("ID=1", "ID=2")])
    found = run("polarize", save("a.conll", content), "--format", "json")
    assert [(sentence["id"], sentence["text"]) for sentence in found] == [
        ("1", "No otter sang"),
        ("2", "No otter sang"),
    ]


def test_a_split_file_of_two_tiers_needs_both(samples, save, tmp_path):
    save("split/en/train/gold.sbn", samples["split.sbn"])
    save(
        "split/en/train/gold_silver.sbn", samples["split.sbn"].replace("Ida", "Ann").replace("d0002", "d0003")
    )
    assert texts(tmp_path, "--tier", "gold") == ["Ida sang."]
    assert texts(tmp_path) == ["Ida sang.", "Ann sang."]


@pytest.fixture
def frame():
    return pandas.DataFrame(
        {
            "ID": ["r-7", None],
            "Text": ["Nobody bought a dog. Ann has a cat.", "Ann didn´t buy a car."],
            "day": pandas.to_datetime(["2020-01-02", "2020-01-03"]).date,
        }
    )


@pytest.mark.parametrize("name", ["a.parquet", "a.csv"])
def test_a_tables_id_and_kept_columns_reach_the_pairs(name, frame, tmp_path):
    getattr(frame, f"to_{name[2:]}")(tmp_path / name, index=False)
    sources = [pair["source"] for pair in run("generate", tmp_path / name, "--keep", "day", "-o", "-")]
    assert {(source["id"], source["text"], source["columns"]["day"]) for source in sources} == {
        ("r-7", "Nobody bought a dog.", "2020-01-02"),
        ("r-7", "Ann has a cat.", "2020-01-02"),
        ("2", "Ann didn't buy a car.", "2020-01-03"),
    }
    with pytest.raises(InputError, match=r"no column 'week' to keep.*day"):
        run("generate", tmp_path / name, "--keep", "week", "-o", "-")


def test_parquet_is_read_from_anywhere(frame, save):
    content = frame.to_parquet()
    assert len(texts("-", given=content)) == len(texts(save("a.zip", zipped({"a.parquet": content})))) == 3
    with pytest.raises(InputError, match="damaged"):
        texts(save("a.parquet", content[:-20]))


def test_a_class_label_is_read_by_its_name(tmp_path):
    import datasets

    features = datasets.Features({"label": datasets.ClassLabel(names=["neutral", "entailment"])})
    datasets.Dataset.from_dict({"label": [1, 0, -1]}, features).to_parquet(tmp_path / "a.parquet")
    assert [row.fields["label"] for row in read_rows(tmp_path / "a.parquet")] == ["entailment", "neutral", -1]


def test_only_the_prose_of_markdown_is_read(save):
    prose = ["Ann did not buy a dog.", "Terms", "Nobody may run make on a big machine.", "Owls hum."]
    assert texts(save("a.md", MARKDOWN)) == texts("-", given=MARKDOWN) == [*prose, "Ann sang & hummed."]


def test_a_published_contract_holds_no_markup(corpora):
    sentences = [part.text for raw in read(corpora / "real" / "legal.md") for part in segment(raw)]
    assert len(sentences) > 250
    assert [text for text in sentences if re.search(r"[*_`#|<>\[\]]|redirect_from", text)] == []
