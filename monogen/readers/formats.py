"""Which reader takes which file."""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from monogen.ccg import CategoryError, RawText, Sentence
from monogen.readers import column, conllu, documents, markdown, sbn, text
from monogen.readers.derivations import auto, candc_xml, conll, depccg_json, drs_xml, jigg_xml, prolog
from monogen.readers.source import Record, Source
from monogen.system.errors import InputError
from monogen.system.opening import Malformed, check_text


def _split_xml(source: Source) -> Iterator[Record]:
    head = source.file.head()
    for sign, reader in (
        ("<xdrs", drs_xml),
        ("<sentence", jigg_xml),
        ("<candc", candc_xml),
        ("<ccg", candc_xml),
    ):
        if sign in head:
            return reader.split(source)  # type: ignore[no-any-return]
    if not head.strip():
        return iter(())
    raise InputError("this XML is not C&C's, Jigg's or the PMB's en.drs.xml", source.file.name)


def _split_conll(source: Source) -> Iterator[Record]:
    return (conllu if re.search(conllu.OPENING, source.file.head()) else conll).split(source)  # type: ignore[no-any-return]


def _split_json(source: Source) -> Iterator[Record]:
    head = source.file.head()
    is_tree = not source.field and '"cat"' in head and ('"children"' in head or '"word"' in head)
    return depccg_json.split(source) if is_tree else column.split(source)


FORMATS: dict[str, Callable[[Source], Iterator[Record]]] = {
    "prolog": prolog.split,
    "auto": auto.split,
    "conll": _split_conll,
    "conllu": conllu.split,
    "xml": _split_xml,
    "candc": candc_xml.split,
    "jigg": jigg_xml.split,
    "drs": drs_xml.split,
    "json": _split_json,
    "jsonl": _split_json,
    "sbn": sbn.split,
    "text": text.split,
    "markdown": markdown.split,
    "csv": column.split,
    "tsv": column.split,
    "parquet": column.split,
}
TABLES = ("csv", "tsv", "parquet", "json", "jsonl")
_EXTENSIONS = {name: name for name in FORMATS} | {
    "tags": "prolog", "ccg": "prolog", "pl": "prolog", "auto_extended": "auto", "jigg_xml": "jigg",
    "ndjson": "jsonl", "txt": "text", "raw": "text", "md": "markdown",
}  # fmt: skip
_DECODERS: dict[str, Callable[[Record], Sequence[Sentence | RawText]]] = {
    "prolog": prolog.decode,
    "auto": auto.decode,
    "conll": conll.decode,
    "conllu": conllu.decode,
    "candc": candc_xml.decode,
    "jigg": jigg_xml.decode,
    "drs": drs_xml.decode,
    "depccg": depccg_json.decode,
    "sbn": sbn.decode,
    "text": text.decode,
    "paragraph": text.decode,
    "fragment": text.decode,
    "cell": column.decode,
    "named cell": column.decode,
}
# Standard input has no extension to go by.
_OPENINGS = {
    "prolog": r"(?m:^\s*(?::- op\(|ccg\())",
    "auto": r"(?m:^\(<[TL] )",
    "conllu": conllu.OPENING,
    "conll": r"(?m:^# (?:newdoc|ID=))",
    "xml": r"\A\s*<(?:\?xml|candc|root|xdrs)",
    "json": r'\A\s*(?:\[\s*)?\{\s*"',
    "sbn": r"\A\s*(?:%%%|p\d\d/d\d{4}\s)",
    "markdown": r"\A---\s*\n\w+:|(?m:^(?:```|~~~\w|\|? ?:?---+:? ?\|))",
}


def named_format(name: str) -> str:
    if format := _EXTENSIONS.get(name.lower().lstrip(".")):
        return format
    raise InputError(f"{name!r} is not a format; choose from {', '.join(FORMATS)}")


def format_of(file_name: str) -> str | None:
    _, dot, extension = file_name.lower().removesuffix(".gz").rpartition(".")
    return _EXTENSIONS.get(extension) if dot else None


def guess_format(source: Source) -> str:
    if source.file.is_parquet:
        return "parquet"
    head = source.file.head()
    found = (format for format, opening in _OPENINGS.items() if re.search(opening, head))
    return next(found, "csv" if source.field else "text")


def decode_record(record: Record) -> Sequence[Sentence | RawText] | InputError:
    if record.error:
        return InputError(record.error, record.path, record.line or None)
    try:
        check_text(record.data)
        check_text(record.id + (record.raw or ""))
        document = documents.of_record(record)
        items = _DECODERS[record.format](record)
        return [replace(item, document=document, preceding=record.preceding) for item in items]
    except Malformed as error:
        message, offset = str(error), error.offset
    except CategoryError as error:
        message, offset = str(error), record.data.find(error.text)
    return InputError(message, record.path, record.line + record.data.count("\n", 0, max(offset, 0)))
