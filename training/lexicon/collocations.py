"""Makes registers.json.gz, and the counts of what goes with each word in each register."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from math import log
from pathlib import Path

from monogen.ccg import Sentence
from monogen.lexicon.forms import WordForms
from monogen.lexicon.usage.collocations import REGISTERS, by_head, is_formal
from monogen.lexicon.usage.contexts import Observation, observations
from monogen.lexicon.usage.noun_groups import load_nouns
from monogen.lexicon.wordnet import load_wordnet
from training.corpus import Corpus
from training.lexicon import sentences
from training.lexicon.files import write_counts

_COMMON_WORDS = 8000
_STRONGEST = 2.5  # no one word decides a sentence's register


def write_collocations(corpus: Corpus, cache: Path) -> None:
    def read(name: str) -> Iterator[Sentence]:
        texts = {
            "text": corpus.training_lines(),
            "edited": sentences.edited_prose(corpus),
            "mixed": sentences.mixed_prose(corpus),
        }
        return (s for s in sentences.parsed(texts[name], cache / f"{name}.pickle") if corpus.allows(s.text))

    write_counts(
        "usage/registers.json.gz", _formality(_word_counts(read("text")), _word_counts(read("edited")))
    )
    counts: list[Counter[Observation]] = [Counter(), Counter()]
    for forms in map(WordForms, sentences.unique(chain(*map(read, ("text", "edited", "mixed"))))):
        counts[is_formal(forms.words)].update(observations(forms))
    for name, seen in zip(REGISTERS, counts, strict=True):
        write_counts(f"usage/{name}.json.gz", by_head(_useful(seen)))


def _word_counts(text: Iterable[Sentence]) -> Counter[str]:
    words = (token.text.lower() for sentence in text for token in sentence.tokens)
    return Counter(filter(str.islower, words))


def _formality(everyday: Counter[str], formal: Counter[str]) -> dict[str, float]:
    common = [word for word, _ in (everyday + formal).most_common(_COMMON_WORDS)]
    scale = everyday.total() / formal.total()
    for counts in (everyday, formal):
        counts[""] = counts.total() - sum(counts[word] for word in common)
    odds = {word: log(scale * (formal[word] + 1) / (everyday[word] + 1)) for word in ("", *common)}
    return {word: round(max(-_STRONGEST, min(odd, _STRONGEST)), 1) for word, odd in odds.items()}


def _useful(counts: Counter[Observation]) -> Counter[Observation]:
    """Only a learned lexicon offers compounds and pairs of adjectives, and only nouns that may be put in
    need their contexts."""
    wordnet = load_wordnet()
    put_in = {f"{lemma}.n" for lemma in load_nouns().by_lemma}
    put_in.update(f"{filler}.n" for _, slot, filler in counts if slot == "and")
    return Counter(
        {
            (head, slot, filler): number
            for (head, slot, filler), number in counts.items()
            if not (slot.startswith("compound") or (head.endswith(".a") and slot != "degree"))
            and (slot != "context" or head in put_in)
            and wordnet.senses(head[:-2], head[-1])
        }
    )
