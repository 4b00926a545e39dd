"""WordNet's usage examples as input: sentences that need no download."""

import re
from collections.abc import Iterator
from zlib import crc32

from monogen.ccg import RawText
from monogen.lexicon.entries.offence import is_offensive, is_offensive_sense
from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet.database import load_wordnet

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9',$%-]*(?: [A-Za-z0-9$][A-Za-z0-9',$%-]*){2,24}(?<![,-])")
_CONTRACTED_VERB = re.compile(r".*(n't|'ll|'re|'ve|'m|'d)|(he|she|it|there|that)'s")


def usage_examples() -> list[RawText]:
    """Each example that looks like a whole declarative sentence, once, with a capital and a full stop.

    They are shuffled, so that the first few thousand are of every part of speech.
    """
    return sorted(_examples(), key=lambda example: crc32(example.text.encode()))


def _examples() -> Iterator[RawText]:
    seen = set()
    for synset in load_wordnet().all_synsets():
        for number, example in enumerate(synset.examples):
            text = example.strip().removesuffix(".")
            if text.lower() in seen or not _PLAIN.fullmatch(text) or not _looks_whole(text):
                continue
            seen.add(text.lower())
            if not (is_offensive(text) or is_offensive_sense(synset.name)):
                yield RawText(f"wordnet/{synset.name}/{number}", f"{text[0].upper()}{text[1:]}.")


def _looks_whole(text: str) -> bool:
    """Most examples are phrases (*a heavy load*) or lack their subject (*ran home*)."""
    first, *rest = text.lower().replace(",", "").split()
    if _CONTRACTED_VERB.fullmatch(first):
        return first.partition("'")[0] in word_list("sentence openers")
    if first not in word_list("sentence openers") and not _may_be_subject(first, text[0].isupper()):
        return False
    if first in ("i", "he", "she", "we", "they", "you", "it"):
        return True
    for position, (word, following) in enumerate(zip(rest, [*rest[1:], ""], strict=True)):
        if word in word_list("subordinators"):
            return False
        if word in word_list("finite auxiliaries") or _CONTRACTED_VERB.fullmatch(word):
            return True
        # After "a", a past form is as often a participle: "a house built of wood".
        may_be_verb = first not in ("a", "an") and (
            position > 0 or first not in word_list("sentence openers")
        )
        if first not in word_list("sentence openers") and following in word_list("prepositions"):
            return False  # "women dressed in black"
        may_be_verb &= "of" not in rest[:position]  # "the processing of newly arrived goods"
        if may_be_verb and following not in ("by", "of") and _is_mostly_finite_verb(word):
            return True
    return False


def _may_be_subject(word: str, is_capitalised: bool) -> bool:
    is_plural = lemmatize(word, "n") != word
    return _frequency(word, "v") == 0 and (is_capitalised or is_plural)


def _is_mostly_finite_verb(word: str) -> bool:
    lemma = lemmatize(word, "v")
    is_finite = word in (inflect(lemma, "VBD"), inflect(lemma, "VBZ"))
    return is_finite and _frequency(word, "v") > max(_frequency(word, "n"), _frequency(word, "a"))


def _frequency(word: str, pos: str) -> int:
    return sum(count + 1 for _, count in load_wordnet().tag_counts(lemmatize(word, pos), pos))
