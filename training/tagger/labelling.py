"""The teacher fills in what each source lacks, so that the student sees every label on every sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import torch

from monogen.ccg import parse_category
from monogen.parsing.chart.derive import word_sign
from monogen.parsing.chart.guided import cell, follow
from monogen.parsing.decoding import Decoder, Reading, draft
from monogen.parsing.knowledge import knowledge
from monogen.parsing.network import read_labels
from monogen.parsing.tokens import Guess
from monogen.parsing.trees import PUNCTUATION
from monogen.parsing.vocabulary import Tables, continues_compound
from training.tagger.batches import (
    CATEGORIES,
    HEADS,
    IGNORED,
    JOIN,
    OPTIONS,
    PRECISION,
    RELATION,
    SEMTAG,
    TAG,
    Item,
    autocast,
    batches,
    known_heads,
)
from training.tagger.teacher import Teacher

RARE = 8  # a category that is seen less often is not learned
_NAMES = ("NNP", "NNPS")


class Labeller:
    def __init__(self, teacher: Teacher, tables: Tables) -> None:
        self.teacher, self.tables = teacher.eval().to(PRECISION), tables
        self.decoder = Decoder(tables)
        self.places = {text: place for place, text in enumerate(tables.categories)}
        # The PMB now and then gives a verb phrase's modifier the verb's feature, which nothing predicts.
        self.is_whim = np.array([_is_whim(text) for text in tables.categories])

    def guesses(self, items: Sequence[Item]) -> Iterator[tuple[Item, Guess]]:
        """Fills in each item's unknown labels but its categories, and gives the guess that agrees with it."""
        pieces = self.teacher.pieces
        items = sorted(items, key=lambda item: sum(map(len, map(pieces, item.words))))  # for less padding
        for batch in batches(items, 700):
            with torch.inference_mode(), autocast():
                logits = self.teacher([item.words for item in batch], known_heads(batch))
            logits = [each.float().view(len(batch), len(batch[0].words), -1) for each in logits]
            guessed = torch.stack([each.argmax(2) for each in logits], 1).numpy()
            for item, labels, chances, scores in zip(
                batch, guessed, logits[0].softmax(2).numpy(), logits[1].numpy(), strict=True
            ):
                given = item.labels[:, [HEADS.start, CATEGORIES.start, SEMTAG, TAG, RELATION, JOIN]].T
                labels = np.where(given == IGNORED, labels, given)
                item.labels[:, [SEMTAG, TAG, RELATION, JOIN]] = labels[2:].T
                if (given[0] == IGNORED).all():
                    _share(item, HEADS, chances)
                    item.labels[labels[4] == self.tables.relations.index(PUNCTUATION), HEADS] = IGNORED
                else:
                    chances = np.eye(len(chances), dtype=np.float32)[labels[0]]
                traits = self.teacher.vocabulary.encode(item.words)[1]
                sureness = chances.max(1).tolist()
                yield item, read_labels(self.tables, labels.tolist(), sureness, chances, scores, traits)

    def with_trees(self, items: Sequence[Item]) -> list[Item]:
        """For sentences whose categories are known. A tree that contradicts them is not learned."""
        for item, guess in self.guesses(items):
            tokens, outline, _ = draft(item.words, guess)
            categories = [
                parse_category(self.tables.categories[each]) for each in tokens.of(guess.categories)
            ]
            cells = [cell(((word_sign(*pair), 0.0),)) for pair in zip(categories, tokens.forms, strict=True)]
            if item.words[-1] != "?" and not follow(outline.guide, cells, strict=True):
                item.labels[:, HEADS] = item.labels[:, RELATION] = IGNORED
        return list(items)

    def short(self, items: Sequence[Item]) -> list[Item]:
        """For text like the PMB's: the derivation's category has half the weight, and the teacher's half."""
        for item, guess in self.guesses(items):
            _share(item, CATEGORIES, torch.from_numpy(guess.category_scores.copy()).softmax(1).numpy())
            item.labels[:, CATEGORIES] = np.roll(item.labels[:, CATEGORIES], 1, axis=1)
            item.shares[:, CATEGORIES] = np.roll(item.shares[:, CATEGORIES], 1, axis=1) / 2
            item.shares[:, CATEGORIES.start] = 0.5
            self._keep(item, self.decoder.decode(draft(item.words, guess)))
        return list(items)

    def long(self, items: Sequence[Item]) -> list[Item]:
        """For running text. The teacher has seen no categories of such sentences, so the tree decides."""
        for item, guess in self.guesses(items):
            scores = guess.category_scores - 20 * self.is_whim
            guess = guess._replace(
                categories=scores.argmax(1).tolist(),
                category_scores=scores,
                joins=self._joins(item.words, guess),
            )
            reading = self.decoder.decode(draft(item.words, guess), is_given=True)
            item.labels[:, JOIN] = 1
            item.labels[list(reading.cuts[:-1]), JOIN] = 0
            self._keep(item, reading)
        return list(items)

    def _keep(self, item: Item, reading: Reading) -> None:
        for (start, end), category in zip(pairwise(reading.cuts), reading.categories, strict=True):
            item.labels[start:end, CATEGORIES.start] = self.places.setdefault(category.text, len(self.places))

    def _joins(self, words: Sequence[str], guess: Guess) -> list[int]:
        """Names and fixed expressions are one token. Another noun compound is only if WordNet lists it."""
        _, relations, tags = guess.tree
        joins = [0]
        for index in range(1, len(words)):
            pair = tags[index - 1 : index + 1]
            if relations[index] in knowledge().relations["joined"]:
                join = True
            elif all(tag in _NAMES for tag in pair):
                join = relations[index - 1] in ("compound", "amod")
            elif any(tag in knowledge().tags["nouns"] for tag in pair):
                join = (
                    guess.joins[index]
                    and continues_compound(guess.traits[index])
                    and knowledge().words["genitive"].isdisjoint(words[index - 1 : index + 1])
                )
            else:
                join = guess.joins[index]
            joins.append(int(join))
        return joins

    def settle(self, items: Sequence[Item]) -> list[str]:
        """The categories worth learning. Renumbers the items' to match."""
        counts = Counter(place for item in items for place in item.labels[:, CATEGORIES.start].tolist())
        kept = [
            text
            for text, place in self.places.items()
            if place < len(self.tables.categories) or counts[place] >= RARE
        ]
        new = np.full(len(self.places), IGNORED)
        new[[self.places[text] for text in kept]] = range(len(kept))
        for item in items:
            old = item.labels[:, CATEGORIES]
            item.labels[:, CATEGORIES] = np.where(old == IGNORED, IGNORED, new[old.clip(0)])
        return kept


def _is_whim(text: str) -> bool:
    category = parse_category(text)
    while category.slash and not category.is_modifier:
        category = category.result
    return category.slash == "\\" and category.arity == 2 and category.feature not in ("", "adj")


def _share(item: Item, columns: slice, chances: np.ndarray) -> None:
    likeliest = np.argsort(-chances, axis=1)[:, :OPTIONS]
    shares = np.take_along_axis(chances, likeliest, 1)
    item.labels[:, columns][:, : likeliest.shape[1]] = likeliest
    item.shares[:, columns][:, : likeliest.shape[1]] = shares / shares.sum(1, keepdims=True)
