"""Everything that the networks learn from, read once."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from monogen.parsing.vocabulary import Tables
from monogen.parsing.words import split_words
from training.corpus import Corpus
from training.tagger import examples, running_text
from training.tagger.batches import Item, Targets
from training.tagger.examples import Example
from training.tagger.grammar import Grammar
from training.tagger.phrases import Phrases
from training.tagger.running_text import Parsed
from training.tagger.tables import build_tables, rare_words

DRAWN = 12_000  # for the teacher and the tables, and as many again with rarer words for the student


class Sources(NamedTuple):
    gold: list[Example]  # the PMB's
    silver: list[Example]
    development: list[Example]
    trees: list[Parsed]  # the English Web Treebank's
    tuning: list[Parsed]
    long: dict[str, list[list[str]]]  # running text, by source
    short: list[list[str]]  # text like the PMB's
    drawn: list[Example]  # from grammar.txt
    tables: Tables

    def held_aside(self, tables: Tables) -> dict[str, list[Item]]:
        targets = Targets(tables)
        return {
            "PMB": [*map(targets.of_categories, self.development)],
            "EWT": [*map(targets.of_tree, self.tuning)],
        }


def gather(corpus: Corpus, scale: float) -> Sources:
    def draw(phrases: Phrases, seed: int) -> Iterator[Example]:
        """A drawn sentence can be a test sentence by chance."""
        sentences = Grammar(phrases, seed).sentences()
        allowed = (each for each in sentences if corpus.allows("".join(token.text for token in each)))
        return islice(allowed, round(DRAWN * scale))

    gold, trees = examples.gold(corpus), running_text.trees(corpus, "train")
    long, short = running_text.sentences(corpus), [split_words(text)[0] for text in corpus.training_lines()]
    drawn = list(draw(Phrases(gold), 0))
    tables = build_tables(gold + drawn, trees, chain(short, *long.values()), scale)
    drawn += draw(Phrases(gold, rare_words(tables)), 1)
    tuning = running_text.trees(corpus, "tuning")
    return Sources(
        gold, examples.silver(corpus), examples.development(corpus), trees, tuning, long, short, drawn, tables
    )
