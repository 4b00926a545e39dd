"""The sentences that the lexicon's counts are made from."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from monogen.ccg import RawText, Sentence, Token, parse_category
from monogen.parsing import parse
from monogen.readers import read
from training.corpus import Corpus, key

_ANNOTATED = ("layers-4.0.0/train.conll", "layers-3.0.0/dev.conll")
_SENSES_ONLY = "pmb-5.1.0/split/en"
_SILVER = "silver.parse.tags"

_Saved = tuple[str, list[tuple[str, int, int, str, str | None, str | None]]]


def gold(corpus: Corpus) -> list[Sentence]:
    """Sentences whose senses people checked. Release 5's have no categories, so they need the parser."""
    found = list(_read(corpus, *_ANNOTATED, _SENSES_ONLY))
    tagged = [item for item in found if isinstance(item, Sentence)]
    known = {key(sentence.text) for sentence in tagged}
    tagged += parse(item for item in found if isinstance(item, RawText) and key(item.text) not in known)
    return list(unique(tagged))


def silver(corpus: Corpus) -> list[Sentence]:
    return [item for item in _read(corpus, _SILVER) if isinstance(item, Sentence)]


def parsed_text(corpus: Corpus, cache: Path) -> Iterator[Sentence]:
    """The plain text, tagged by the built-in parser once and kept in `cache`. Trees are not kept."""
    if not cache.exists():
        cache.parent.mkdir(parents=True, exist_ok=True)
        partial = cache.with_suffix(".partial")
        with partial.open("wb") as file:
            for sentence in parse(corpus.training_lines()):
                if sentence.derivation is not None:
                    tokens = [
                        (t.text, t.start, t.end, str(t.category), t.lemma, t.semtag) for t in sentence.tokens
                    ]
                    file.write(msgspec.json.encode((sentence.text, tokens)) + b"\n")
        partial.replace(cache)
    with cache.open("rb") as lines:
        for line in lines:
            text, saved = msgspec.json.decode(line, type=_Saved)
            yield Sentence(
                "", text, tuple(Token(w, s, e, parse_category(c), *tags) for w, s, e, c, *tags in saved)
            )


def unique(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    seen = set()
    for sentence in sentences:
        if key(sentence.text) not in seen:
            seen.add(key(sentence.text))
            yield sentence


def _read(corpus: Corpus, *names: str) -> Iterator[Sentence | RawText]:
    items = read(*(corpus.folder / "pmb" / name for name in names))
    return (item for item in items if corpus.allows(item.text))
