"""The teacher labels each source, and the student learns from a mixture of them."""

import random
import time
from typing import NamedTuple

import torch
from msgspec.structs import replace

from monogen.parsing.vocabulary import Tables
from training.tagger.batches import Item, Targets, blank, train
from training.tagger.labelling import Labeller
from training.tagger.sources import Sources
from training.tagger.student import Student
from training.tagger.teacher import Teacher

SHORT = 30_000  # sentences of text like the PMB's
# How much of each source an epoch has.
MIXTURE = {
    "pmb": 3,
    "treebank": 1,
    "news": 0.8,
    "legal": 1.5,
    "wikipedia": 0.5,
    "masc": 0.4,
    "short": 0.4,
    "drawn": 0.35,
}


class Lessons(NamedTuple):
    tables: Tables  # with the categories that long sentences add
    items: dict[str, list[Item]]


def lessons_from(teacher: Teacher, data: Sources) -> Lessons:
    labeller, targets, chance = Labeller(teacher, data.tables), Targets(data.tables), random.Random(0)
    # Very short lines are many and alike, so they are the ones to leave out.
    short = sorted(
        (words for words in data.short if 2 < len(words) < 40), key=lambda w: chance.random() / len(w)
    )
    items = {
        "pmb": labeller.with_trees([*map(targets.of_categories, data.gold)]),
        "drawn": labeller.with_trees([*map(targets.of_categories, data.drawn[len(data.drawn) // 2 :])]),
        "treebank": labeller.long([*map(targets.of_tree, data.trees)]),
        "short": labeller.short([*map(blank, short[:SHORT])]),
    }
    items |= {name: labeller.long([*map(blank, sentences)]) for name, sentences in data.long.items()}
    categories = labeller.settle([item for source in items.values() for item in source])
    words = {name: sum(len(item.words) for item in source) for name, source in items.items()}
    print(f"labelled words {words}; {len(categories)} categories; {time.process_time():.0f} s", flush=True)
    return Lessons(replace(data.tables, categories=categories), items)


def distil(student: Student, lessons: Lessons, data: Sources, epochs: int) -> Student:
    chance = random.Random(0)

    def epoch() -> list[Item]:
        items = []
        for name, share in MIXTURE.items():
            source = lessons.items[name]
            items += source * int(share) + chance.sample(source, int(share % 1 * len(source)))
        return items

    optimizer = torch.optim.AdamW(
        student.parameters(), lr=5e-3, betas=(0.9, 0.98), weight_decay=0.03, fused=True
    )
    train(student, optimizer, [epoch] * epochs, data.held_aside(lessons.tables), 1200)
    return student
