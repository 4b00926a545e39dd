"""The tagged tokens of the PMB's ``en.drs.xml``. The DRS itself is not read."""

import re
from collections.abc import Iterator

from monogen.ccg import RawText, Sentence, Token, parse_category
from monogen.readers.derivations.assemble import from_categories, token
from monogen.readers.derivations.surface import NOWHERE
from monogen.readers.derivations.xml_elements import elements, parse
from monogen.readers.source import Record, Source, sentence_id
from monogen.system.opening import Malformed

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_CONJUNCTS = re.compile(r"(?<=^conj):.*")  # Boxer adds what a conjunction joins: conj:s:dcl
# Boxer gives punctuation a modifier's category. These are the ones that the other layers give it.
_PUNCTUATION = {".": ".", "?": ".", "!": ".", ",": ","}


def split(source: Source) -> Iterator[Record]:
    return elements(source, "taggedtokens", "drs")


def decode(record: Record) -> list[Sentence | RawText]:
    sentences: dict[str, list[Token]] = {}
    for element in parse(record).iter("tagtoken"):
        tag = {tag.get("type"): tag.text or "" for tag in element.iter("tag")}.get
        try:
            start, end = int(tag("from", NOWHERE)), int(tag("to", NOWHERE))
        except ValueError:
            raise Malformed(f"the offsets of {tag('tok')!r} are not numbers") from None
        spelled = _CONJUNCTS.sub("", tag("cat", ""))
        category = parse_category(spelled) if spelled else None
        if category and category.is_modifier and tag("tok") in _PUNCTUATION:
            category = parse_category(_PUNCTUATION[tag("tok", "")])
        lemma = tag("lemma") or tag("sym", "")
        word = token(
            tag("tok", ""), category, lemma, tag("pos", ""), tag("sem", ""), tag("wordnet", ""), start, end
        )
        # The id i2005 is the fifth token of the second sentence.
        sentences.setdefault(element.get(_ID, "")[:-3], []).append(word)
    return [
        from_categories(sentence_id(record.id, number), tokens, record.raw)
        for number, tokens in enumerate(sentences.values(), 1)
    ]
