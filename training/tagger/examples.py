"""Tagged sentences to learn from, and the PMB as a source of them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from monogen.ccg import Sentence, parse_category
from monogen.parsing.chart.derive import analyse
from monogen.parsing.words import split_words
from monogen.readers import read
from training.corpus import Corpus

CLEAN = 4.0  # a derivation that costs more has clashing features


class Tagged(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A token. A multiword one has spaces in its text."""

    text: str
    category: str
    semtag: str
    doubts: tuple[tuple[int, float], ...] = ()  # the teacher's likeliest categories, with their probabilities


Example = list[Tagged]


def words_of(token: Tagged) -> list[str]:
    return token.text.split(" ")


def derives(example: Example, limit: float = CLEAN) -> bool:
    analysis = analyse(
        [parse_category(token.category) for token in example], [token.text for token in example]
    )
    return analysis is not None and analysis.cost < limit


def gold(corpus: Corpus) -> list[Example]:
    return _usable(corpus, "layers-4.0.0/train.conll", CLEAN)


def silver(corpus: Corpus) -> list[Example]:
    """A parser made these. Those that need odd type changes are mostly its mistakes."""
    return _usable(corpus, "silver.parse.tags", 1.2) + _usable(corpus, "ccg-5.0.0", 1.2)


def development(corpus: Corpus) -> list[Example]:
    return list(_examples(read(corpus.folder / "pmb/layers-4.0.0/dev.conll", on_error=lambda error: None)))


def _usable(corpus: Corpus, name: str, limit: float) -> list[Example]:
    sentences = read(corpus.folder / "pmb" / name, on_error=lambda error: None)
    examples = _examples(sentence for sentence in sentences if corpus.allows(sentence.text))
    return [example for example in map(_plain_punctuation, examples) if derives(example, limit)]


def _examples(sentences: Iterable[object]) -> Iterator[Example]:
    for sentence in sentences:
        if isinstance(sentence, Sentence) and all(
            t.category and t.semtag and t.text for t in sentence.tokens
        ):
            yield [Tagged(_spaced(t.text), str(t.category), str(t.semtag)) for t in sentence.tokens]


def _spaced(text: str) -> str:
    """The token as the parser would cut it in mid-sentence."""
    return " ".join(split_words(f"{text} x")[0][:-1])


def _plain_punctuation(example: Example) -> Example:
    """The PMB gives stops and quotes whatever category makes its tree work, which no tagger can learn."""
    plain, is_open = [], False
    for token in example:
        category = token.category
        if token.text == '"':
            is_open = not is_open
            category = "lrb" if is_open else "rrb"
        elif token.text in ("(", ")"):
            category = "lrb" if token.text == "(" else "rrb"
        elif token.text in ".?!":
            category = "."
        elif token.text == "," and parse_category(category).is_modifier:
            category = ","
        plain.append(Tagged(token.text, category, token.semtag))
    return plain if derives(plain) else example


def save(examples: list[Example], path: Path) -> None:
    path.write_bytes(msgspec.json.Encoder().encode_lines(examples))


def load(path: Path) -> list[Example]:
    return msgspec.json.Decoder(Example).decode_lines(path.read_bytes())
