"""Derivations as Prolog terms: the PMB's ``en.parse.tags``, and C&C's, EasyCCG's and depccg's output."""

import re
from collections.abc import Iterator
from functools import lru_cache

from monogen.ccg import Category, CategoryError, Sentence, parse_category
from monogen.readers.derivations.assemble import best_parses, from_tree, token
from monogen.readers.derivations.surface import NOWHERE
from monogen.readers.source import Record, Source, fault
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import Malformed

_ATOM = r"(?:'(?:[^'\\\n]++|\\.|'')*+'|[^\s,()\[\]']++)"
# A comma is itself a category where an operand is due.
_CATEGORY = r"(?:[^,'\n]++|'[^'\n]*+'|(?<=[(/\\]),|(?<=,\ ),)++"
_STEP = re.compile(
    rf"""
      t\( ({_CATEGORY}) ,\s*+ ({_ATOM}) \s*+
          (?: ,\s*+ \[ (?: \s*+
                  (?: from:(-?\d{{1,12}}) | to:(-?\d{{1,12}}) | pos:({_ATOM}) | lemma:({_ATOM})
                    | sem:({_ATOM}) | wordnet:({_ATOM})
                    | (?!(?:from|to|pos|lemma|sem|wordnet):) \w++: (?:{_ATOM}|\[[^\]]*+\]) )
                  (?:,|(?=\s*+\])) )* \s*+ \]
            | ,\s*+ ({_ATOM}) ,\s*+ ({_ATOM}) (?:,\s*+ {_ATOM})*+
          )?
      \) ([\s)]*+) ,?\s*+
    | (?!t\()\w++\( ({_CATEGORY}) ,\s*+ (?: (?!\w++\() {_CATEGORY} ,\s*+ )?
    | (\S[\s\S]*)
    """,
    re.VERBOSE,
)
_START = re.compile(rf"\s*ccg\(\s*({_ATOM})\s*,\s*")
_ASIDE = re.compile(r"\s*(?:$|%|:-|(?:id|w|sen_id)\()")
_END = re.compile(r"\.\s*+(?:%.*+\s*+)*+")
_ESCAPE = re.compile(r"\\(.)|'(')")


def split(source: Source) -> Iterator[Record]:
    return best_parses(
        _terms(source), lambda term: [step[1] for step in _STEP.findall(_body(term)) if step[0]]
    )


def _terms(source: Source) -> Iterator[Record]:
    lines: list[str] = []
    first, size, number, astray = 0, 0, "", False
    for at, line in source.file.lines():
        if "ccg(" in line and (start := _START.match(line)):
            if lines:
                yield source.record("prolog", first, number, "".join(lines))
            lines, first, size, number, astray = [], at, 0, _unquote(start[1]), False
        elif not first:
            if not astray and not _ASIDE.match(line):
                astray = True
                yield fault(source.file.name, at, "expected a derivation that starts with ccg(")
            continue
        elif line[0] in "%:":
            line = "\n"
        if size <= MAX_LINE_CHARACTERS:
            lines.append(line)
            size += len(line)
        if ")." in line and line.rstrip().endswith(")."):
            yield source.record("prolog", first, number, "".join(lines))
            lines, first = [], 0
    if lines:
        yield source.record("prolog", first, number, "".join(lines))


def _body(term: str) -> str:
    start = _START.match(term)
    return term[start.end() :] if start else term


def decode(record: Record) -> list[Sentence]:
    term, body = record.data, _body(record.data)
    tokens = []
    categories: list[Category] = []
    children = [0]  # how many each node has, after the count for the ccg( around them all
    open_nodes = [0]
    try:
        for step in _STEP.findall(body):
            category, word, start, end, pos, lemma, semtag, sense, lemma2, pos2, closers, parent, rest = step
            if rest:
                if open_nodes or not _END.fullmatch(rest):
                    raise Malformed(f"cannot read the derivation at {rest[:40]!r}", len(term) - len(rest))
                break
            children[open_nodes[-1]] += 1
            categories.append(parse_category(category or parent))
            children.append(0)
            if parent:
                open_nodes.append(len(categories))
                continue
            tokens.append(
                token(
                    _unquote(word),
                    categories[-1],
                    _unquote(lemma or lemma2),
                    (pos or pos2).strip("'"),
                    semtag.strip("'"),
                    _unquote(sense),
                    int(start) if start else NOWHERE,
                    int(end) if end else NOWHERE,
                )
            )
            if closers:
                for _ in range(closers.count(")")):
                    open_nodes.pop()
    except IndexError:
        raise Malformed("the derivation closes more brackets than it opens") from None
    except CategoryError as error:
        raise Malformed(str(error), term.find(error.text)) from None
    if open_nodes:
        raise Malformed("the derivation ends before its brackets close")
    return [from_tree(record, tokens, list(zip(categories, children[1:], strict=True)))]


@lru_cache(maxsize=1 << 14)
def _unquote(atom: str) -> str:
    if atom[:1] != "'":
        return atom
    text = atom[1:-1]
    return _ESCAPE.sub(lambda found: found[1] or found[2], text) if "'" in text or "\\" in text else text
