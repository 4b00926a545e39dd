"""What the teacher and the student share: targets, batches of one length, the loss and the training loop."""

import random
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from monogen.parsing.trees import PUNCTUATION
from monogen.parsing.vocabulary import Tables
from training.tagger.examples import Example, words_of
from training.tagger.running_text import Parsed
from training.tagger.scorer import Logits

OPTIONS = 4  # a word's target is shared among this many heads, and as many categories
IGNORED = -100
HEADS, CATEGORIES = slice(0, OPTIONS), slice(OPTIONS, 2 * OPTIONS)
SEMTAG, TAG, RELATION, JOIN = range(2 * OPTIONS, 2 * OPTIONS + 4)
_COLUMNS = (HEADS.start, CATEGORIES.start, SEMTAG, TAG, RELATION, JOIN)  # in the order of Logits
_WEIGHTS = (1.5, 1.0, 0.5, 0.5, 0.8, 1.0)
# Without instructions for bfloat16, torch is far slower in it, and has no LSTM for it.
_HAS_BFLOAT16 = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
PRECISION = torch.bfloat16 if _HAS_BFLOAT16 else torch.float32
autocast = partial(torch.autocast, "cpu", torch.bfloat16, enabled=_HAS_BFLOAT16)


class Item(NamedTuple):
    """A sentence by words. Every word of a multiword token has the token's category and semantic tag."""

    words: list[str]
    labels: np.ndarray  # a row a word; what is not known is IGNORED
    shares: np.ndarray  # of the heads and the categories


class Targets:
    def __init__(self, tables: Tables) -> None:
        self.categories, self.semtags, self.tags, self.relations = (
            {text: index for index, text in enumerate(texts)}
            for texts in (tables.categories, tables.semtags, tables.tags, tables.relations)
        )

    def of_categories(self, example: Example) -> Item:
        words = [(word, place, token) for token in example for place, word in enumerate(words_of(token))]
        item = blank([word for word, _, _ in words])
        item.labels[:, [CATEGORIES.start, SEMTAG, JOIN]] = [
            (self.categories.get(token.category, IGNORED), self.semtags.get(token.semtag, IGNORED), place > 0)
            for _, place, token in words
        ]
        return item

    def of_tree(self, parsed: Parsed) -> Item:
        item = blank(parsed.words)
        item.labels[:, [HEADS.start, RELATION, TAG]] = [
            # The chart places punctuation by rule, so its heads are not worth learning.
            (
                IGNORED if relation == PUNCTUATION else head,
                self.relations.get(relation, IGNORED),
                self.tags.get(tag, IGNORED),
            )
            for head, relation, tag in zip(*parsed.tree, strict=True)
        ]
        return item


def blank(words: list[str]) -> Item:
    shares = np.zeros((len(words), 2 * OPTIONS), np.float32)
    shares[:, [HEADS.start, CATEGORIES.start]] = 1
    return Item(words, np.full((len(words), JOIN + 1), IGNORED, np.int16), shares)


def known_heads(batch: Sequence[Item]) -> torch.Tensor:
    return torch.from_numpy(np.stack([item.labels[:, HEADS.start] for item in batch])).long()


def loss(logits: Logits, batch: Sequence[Item]) -> torch.Tensor:
    labels = torch.from_numpy(np.concatenate([item.labels for item in batch])).long()
    shares = torch.from_numpy(np.concatenate([item.shares for item in batch]))
    parts = []
    for scores, columns in ((logits.heads, HEADS), (logits.categories, CATEGORIES)):
        options = labels[:, columns]
        is_known = (options >= 0) & (options < scores.shape[1])
        parts.append(
            -(scores.log_softmax(1).gather(1, options * is_known) * shares[:, columns] * is_known).sum()
        )
    for scores, column in zip(logits[2:], _COLUMNS[2:], strict=True):
        parts.append(
            functional.cross_entropy(scores, labels[:, column], ignore_index=IGNORED, reduction="sum")
        )
    return sum(weight * part for weight, part in zip(_WEIGHTS, parts, strict=True))


def accuracies(model: torch.nn.Module, items: Sequence[Item]) -> str:
    right, known = np.zeros(len(_COLUMNS)), np.zeros(len(_COLUMNS))
    for batch in batches(items, 2000):
        with torch.no_grad(), autocast():
            logits = model([item.words for item in batch], torch.full_like(known_heads(batch), IGNORED))
        labels = np.concatenate([item.labels[:, _COLUMNS] for item in batch])
        right += (np.stack([scores.argmax(1).numpy() for scores in logits], 1) == labels).sum(0)
        known += (labels != IGNORED).sum(0)
    return ", ".join(
        f"{name} {r / k:.2%}" for name, r, k in zip(Logits._fields, right, known, strict=True) if k
    )


def roughened(item: Item, chance: random.Random) -> Item:
    """Now and then, the sentence as people type it: in lower case, or with no final stop."""
    if chance.random() < 0.07:
        item = item._replace(words=[word.lower() for word in item.words])
    last = len(item.words) - 1
    if (
        chance.random() < 0.1
        and item.words[-1] == "."
        and last > 1
        and last not in item.labels[:, HEADS.start]
    ):
        item = Item(item.words[:-1], item.labels[:-1], item.shares[:-1])
    return item


def batches(items: Sequence[Item], words: int) -> Iterator[list[Item]]:
    """Batches of about this many words, whose sentences have one length."""
    batch: list[Item] = []
    for item in sorted(items, key=lambda item: len(item.words)):
        if batch and (len(batch) * len(item.words) >= words or len(item.words) != len(batch[0].words)):
            yield batch
            batch = []
        batch.append(item)
    yield batch


def train(
    model: torch.nn.Module,
    optimizer: torch.optim.Optimizer,
    epochs: Sequence[Callable[[], list[Item]]],
    development: Mapping[str, list[Item]],
    batch_words: int,
    batches_a_step: int = 1,
) -> None:
    """`model` takes sentences of one length and their known heads, and gives Logits."""
    chance = random.Random(0)
    peaks = [group["lr"] for group in optimizer.param_groups]
    for number, epoch in enumerate(epochs):
        items = [roughened(item, chance) for item in epoch()]
        chance.shuffle(items)
        groups = list(batches(items, batch_words))
        chance.shuffle(groups)
        model.train()
        for step, batch in enumerate(groups, 1):
            with autocast():
                logits = model([item.words for item in batch], known_heads(batch))
            (loss(logits, batch) / batch_words).backward()
            if step % batches_a_step == 0:
                progress = (number + step / len(groups)) / len(epochs)
                for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                    group["lr"] = peak * min(progress / 0.04, 1.3 * (1.005 - progress), 1)
                torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0, foreach=True)
                optimizer.step()
                optimizer.zero_grad()
        model.eval()
        print(f"epoch {number + 1} of {len(epochs)}, {time.process_time():.0f} s", flush=True)
        for name, held in development.items():
            print(f"  {name}: {accuracies(model, held)}", flush=True)
