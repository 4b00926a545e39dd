import textwrap

import pytest

from monogen.readers.prose.segmenting import segment
from monogen.system.errors import InputError
from monogen.system.tables import find_column, read_rows

PROSE = (
    "No otter that we saw by the river last spring was willing to sing for Dr. Okafor. Every heron in "
    "Lincolnshire was, and some of them kept it up until the farmer came out with a lamp."
)


def texts(items):
    return [item.text for item in items]


@pytest.mark.parametrize(
    "lines",
    [
        [
            "No otter sang.",
            "“Didn’t it?”",
            "Mr. Okafor hummed. Ida hid.",
            "Every heron that we saw flew off.",
        ],
        ["no otter sang", "every heron that we saw by the river flew off", "some owls hid"],
        ["Every heron that we saw by the river flew off", "No otter that we saw by the river sang."],
        ["No otter sang", "every heron flew off."],
        ["every heron flew off today", "no otter sang last spring."],
    ],
)
def test_one_sentence_a_line_gives_one_record_a_line(lines, read_as):
    items = read_as("a.txt", "\n".join(lines))
    assert [(item.id, item.text, item.is_paragraph) for item in items] == [
        (str(number), line, False) for number, line in enumerate(lines, 1)
    ]


@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 100, 1000])
@pytest.mark.parametrize("heading", ["Otters\n\n", "Otters\n", "# Otters\n", "Otters\n======\n"])
def test_paragraphs_are_unwrapped_and_headings_stay_apart(width, heading, read_as):
    wrapped = textwrap.fill(PROSE, width)
    items = read_as("a.txt", f"{heading}{wrapped}\n\n{wrapped}\n")
    assert texts(items) == ["Otters", PROSE, PROSE]
    assert items[1].is_paragraph


def test_a_short_paragraph_among_single_sentences_is_split(read_as):
    items = read_as("a.txt", "No otter sang.\n\nOwls hid. Ida hummed.\n\nEvery heron that we saw flew off.\n")
    assert [item.is_paragraph for item in items] == [False, True, False]


def test_lower_case_prose_is_unwrapped(read_as):
    assert texts(read_as("a.txt", textwrap.fill(PROSE.lower(), 60))) == [PROSE.lower()]


def test_list_items_in_prose_stay_apart(read_as):
    content = textwrap.fill(PROSE, 50) + "\n- no owl hid\n- some owls flew\n"
    assert texts(read_as("a.md", content)) == [PROSE, "no owl hid", "some owls flew"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text\n1,"No, it hid."\n2,Owls hum\n'),
        ("a.csv", 'My owls;\n\nID;Text\n1;No, it hid.\n;\n2;"Owls\nhum"\n'),
        ("a.csv", 'sep=,\n"id", "Sentence",\n1, "No, it hid.",\n2, Owls hum,\n'),
        ("a.csv", "text\nNo, it hid.\nOwls hum\n"),
        ("a.csv", 'Title\ntext\n"No, it hid."\n"Owls\nhum"\n'),
        ("a.csv", "No, it hid.\nOwls hum\n"),
        ("a.tsv", "text\tn\nNo, it hid.\t1\n\t2\nOwls hum\n"),
        ("a.jsonl", '{"Text": "No, it hid.", "score": NaN}\n\n{"text": null}\n{"text": "Owls hum"}'),
        ("a.json", '[\n {"text": "No, it hid."},\n {"text": "Owls hum"}\n]'),
        ("a.json", '["No, it hid.", "Owls hum"]'),
    ],
)
def test_a_column_as_people_save_it(name, content, read_as):
    assert [part.text for raw in read_as(name, content) for part in segment(raw)] == [
        "No, it hid.",
        "Owls hum",
    ]


def test_the_column_is_named_or_the_choices_are(read_as):
    table = "Owl notes\nfirst_line,Second Line\nOwls hum,Owls hid\n"
    assert texts(read_as("a.csv", table, field="second_line")) == ["Owls hid"]
    for field in (None, "third"):
        with pytest.raises(InputError, match="--field: first_line, Second Line"):
            read_as("a.csv", table, field=field)


def test_a_row_without_the_field_costs_no_other(read_as):
    errors = []
    (item,) = read_as("a.jsonl", '{"id": 1}\n{"id": 2, "text": "Owls hum"}\n', on_error=errors.append)
    assert (item.id, item.text, [error.line for error in errors]) == ("2", "Owls hum", [1])
    with pytest.raises(InputError, match="which column"):
        read_as("a.csv", "id\n1\n2\n")


def test_unbalanced_quotes_in_tsv_are_text(save):
    path = save("a.tsv", 'a\tb\n" Hum , she said\tone\nowls hid "\ttwo\n"x ""y"""\t"three\nlines"\n')
    assert [(row.line, *row.fields.values()) for row in read_rows(path)] == [
        (2, '" Hum , she said', "one"),
        (3, 'owls hid "', "two"),
        (4, 'x "y"', "three\nlines"),
    ]


def test_a_row_with_too_many_cells_is_reported(save):
    path = save("a.csv", "text,label\nNo, it hid,yes\nOwls hum,no\n")
    errors = []
    assert [row.fields["text"] for row in read_rows(path, ["text"], on_error=errors.append)] == ["Owls hum"]
    assert [error.line for error in errors] == [2]
    with pytest.raises(InputError, match="3 cells"):
        list(read_rows(path, ["text"]))


def test_columns_are_found_in_order_of_preference():
    assert find_column(["Label", "Gold Label"], ["gold_label", "label"]) == "Gold Label"
    assert find_column(["Label"], ["text"]) is None
