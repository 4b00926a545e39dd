"""A review as a CSV file, for readers who would rather use a spreadsheet."""

import csv
import re
from pathlib import Path

from monogen.audit.review import CATEGORIES, Item, Review
from monogen.pairs import standard_label
from monogen.pairs.keys import normalise
from monogen.system.errors import InputError
from monogen.system.files import is_stream, open_text_output
from monogen.system.spreadsheet import as_text
from monogen.system.tables import find_column, read_rows
from monogen.system.terminal import printable

_HEADER = ("number", "premise", "hypothesis", "your label", "category")


def export_sheet(review: Review, path: Path) -> None:
    """The dataset's labels stay out of the sheet."""
    if path.exists() and not is_stream(path):
        raise InputError("exists, and may hold answers: --import it, or export under another name", str(path))
    with open_text_output(path, encoding="utf-8-sig") as file:  # without the mark, Excel misreads UTF-8
        sheet = csv.writer(file)
        sheet.writerow(_HEADER)
        for number, item in enumerate(review.items, 1):
            cells = (item.premise, item.hypothesis, item.answer or "", item.category or "")
            sheet.writerow([number, *(as_text(printable(cell)) for cell in cells)])


def import_sheet(review: Review, path: Path, encoding: str | None = None) -> None:
    """Take the answers of a sheet, in any order of rows. A row left blank changes nothing."""
    given: dict[int, tuple[str | None, str | None]] = {}
    for row in read_rows(path, _HEADER, encoding=encoding):
        try:
            number, premise, hypothesis, answer, category = (_cell(row.fields, name) for name in _HEADER)
            if not (answer or category):
                continue
            item = _item(review, number, premise, hypothesis)
            _answer(review, item, answer, category)
            if given.setdefault(id(item), (item.answer, item.category)) != (item.answer, item.category):
                raise ValueError(f"pair {number} is answered twice, differently; keep one row")
        except ValueError as error:
            raise InputError(str(error), str(path), row.line) from None
    if not given:
        raise InputError("holds no answers: fill in the column 'your label'", str(path))


def _cell(fields: dict[str, object], wanted: str) -> str:
    if (name := find_column(fields, [wanted])) is None:
        raise ValueError(f"no {wanted!r} column; keep the header that --export wrote")
    return str(fields[name] or "")


def _item(review: Review, number: str, premise: str, hypothesis: str) -> Item:
    whole = number.replace(",", ".").partition(".")[0]
    if whole.isdecimal() and 0 < int(whole) <= len(review.items):
        item = review.items[int(whole) - 1]
        if _is_same_text(printable(item.premise + item.hypothesis), premise + hypothesis):
            return item
    raise ValueError(f"this is not pair {number} of the review: was it edited, or drawn with another seed?")


def _is_same_text(exported: str, saved: str) -> bool:
    """Excel's plain CSV has a code page, and puts "?" or a look-alike for each character outside it."""
    if normalise(exported) == normalise(saved):
        return True
    plain = [normalise(run) for run in re.split(r"[^\0-\x7f]+", exported)]
    rest = normalise(saved)
    for run in plain:
        _, found, rest = rest.partition(run) if run else ("", "", rest)
        if run and not found:
            return False
    return len(plain) > 1 and len(normalise(saved)) <= len(normalise(exported)) + len(plain)


def _answer(review: Review, item: Item, answer: str, category: str) -> None:
    label = standard_label(answer.removeprefix("'")) or ""
    if len(matches := [name for name in review.labels if label and name.startswith(label)]) == 1:
        label = matches[0]
    if not review.accepts(label):
        raise ValueError(f"the label is {answer!r}; write one of {', '.join(review.labels)}")
    categories = [name for name in CATEGORIES if normalise(name).startswith(normalise(category) or "fine")]
    if len(categories) != 1:
        raise ValueError(f"the category is {category!r}; write one of {', '.join(CATEGORIES)}")
    item.answer, item.category = label, categories[0]
