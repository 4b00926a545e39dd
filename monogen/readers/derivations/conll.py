"""The PMB's layers in columns, one token a line, and depccg's CoNLL output."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from monogen.ccg import CategoryError, RawText, Sentence, parse_category
from monogen.readers.derivations import auto
from monogen.readers.derivations.assemble import best_parses, from_categories, token
from monogen.readers.source import Record, Source, sentence_id
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import Malformed

_USUAL_LAYERS = {
    6: ["tok", "sym", "sem", "cat", "sns", "rol"],
    7: ["tok", "tok", "sym", "sem", "cat", "sns", "rol"],
}
_DOCUMENT = re.compile(r"#\s*newdoc(?:\s+id\s*=\s*(\S+))?")
_RAW = re.compile(r"#\s*(?:raw sent|text)\s*=\s*")
_NUMBER = re.compile(r"#\s*ID=(\w+)")  # the trees of an n-best list share one
_WORD = re.compile(r"(?m)^\d+\t([^\t]*)")
_LAYERS = "# tok:"


def split(source: Source) -> Iterator[Record]:
    return best_parses(_sentences(source), lambda data: _WORD.findall(data) if "\t(<" in data else None)


def _sentences(source: Source) -> Iterator[Record]:
    """A record is a sentence's rows, below a first line that names the layers and may be empty."""
    rows: list[str] = []
    first = size = count = in_document = 0
    document, layers, raw, number = None, "\n", None, None

    def sentence() -> Record:
        record = source.record("conll", first - 1, number or count, layers + "".join(rows))
        id = sentence_id(document, in_document) if document else record.id
        return replace(record, raw=raw, id=id, document=document or "")

    for at, line in source.file.lines():
        # A row for the word "#" has a tab where a comment has a space.
        is_comment = line.startswith("#") and (line.startswith("# ") or "\t" not in line)
        if not (is_comment or line.isspace()):
            if not rows:
                first, size, count, in_document = at, 0, count + 1, in_document + 1
            if size <= MAX_LINE_CHARACTERS:
                rows.append(line)
                size += len(line)
            continue
        if rows:
            yield sentence()
            rows, raw, number = [], None, None
        if found := _DOCUMENT.match(line):
            document, in_document, raw = found[1], 0, None
        elif found := _RAW.match(line):
            raw = line[found.end() :].strip()
        elif found := _NUMBER.match(line):
            number = found[1]
        elif line.startswith(_LAYERS):
            layers = line
    if rows:
        yield sentence()


def decode(record: Record) -> list[Sentence | RawText]:
    header, *lines = record.data.rstrip("\n").split("\n")
    rows = [line.rstrip().split("\t") for line in lines]
    if rows[0][-1].startswith("(<"):  # depccg spreads an AUTO tree over its last column
        return [*auto.decode(replace(record, data=" ".join(row[-1] for row in rows)))]
    layers = [name.partition(":")[0] for name in header.removeprefix("# ").split()]
    if not layers:
        layers = _USUAL_LAYERS.get(len(rows[0]), _USUAL_LAYERS[6])
    tokens = []
    offset = len(header) + 1
    for line, row in zip(lines, rows, strict=True):
        if len(row) != len(layers):
            raise Malformed(
                f"expected the tab-separated columns {' '.join(layers)}, found {len(row)}", offset
            )
        cell = dict(zip(reversed(layers), reversed(row), strict=True)).get
        try:
            category = parse_category(cell("cat", "")) if "cat" in layers else None
        except CategoryError as error:
            raise Malformed(str(error), offset) from None
        tokens.append(token(cell("tok", ""), category, cell("sym", ""), "", cell("sem", ""), cell("sns", "")))
        offset += len(line) + 1
    return [from_categories(record.id, tokens, record.raw)]
