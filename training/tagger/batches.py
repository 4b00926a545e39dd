"""What the teacher and the student share: targets, batches of like length, the loss and the training loop."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from monogen.parsing.vocabulary import Tables
from training.tagger.examples import Example, words_of

DOUBTS = 4
IGNORED = -100


class Item(NamedTuple):
    """A sentence by words. Every word of a multiword token has the token's tags."""

    words: list[str]
    labels: np.ndarray  # a row a word: semantic tag, joins the word before, then DOUBTS + 1 categories
    weights: np.ndarray  # of those categories


class Targets:
    def __init__(self, tables: Tables) -> None:
        self.categories = {text: index for index, text in enumerate(tables.categories)}
        self.semtags = {text: index for index, text in enumerate(tables.semtags)}
        self.size = len(self.categories) + len(self.semtags) + 1

    def item(self, example: Example) -> Item:
        words, labels, weights = [], [], []
        for token in example:
            # Half the weight is on the derivation's category and half on the teacher's doubts.
            chosen = (self.categories.get(token.category, 0), float(token.category in self.categories))
            options = [
                (index, weight / (2 if token.doubts else 1)) for index, weight in (chosen, *token.doubts)
            ]
            indices, shares = zip(*options, *[(0, 0.0)] * (DOUBTS + 1 - len(options)), strict=True)
            for position, word in enumerate(words_of(token)):
                words.append(word)
                labels.append((self.semtags.get(token.semtag, IGNORED), position > 0, *indices))
                weights.append(shares)
        return Item(words, np.array(labels, np.int16), np.array(weights, np.float32))

    def loss(self, logits: torch.Tensor, batch: Sequence[Item]) -> torch.Tensor:
        labels = torch.from_numpy(np.concatenate([item.labels for item in batch])).long()
        weights = torch.from_numpy(np.concatenate([item.weights for item in batch]))
        categories, semtags, joins = logits.float().split([len(self.categories), len(self.semtags), 1], dim=1)
        return (
            -(categories.log_softmax(1).gather(1, labels[:, 2:]) * weights).sum(1).mean()
            + 0.6 * functional.cross_entropy(semtags, labels[:, 0], ignore_index=IGNORED)
            + 1.5 * functional.binary_cross_entropy_with_logits(joins[:, 0], labels[:, 1].float())
        )

    def accuracy(self, logits: torch.Tensor, batch: Sequence[Item]) -> np.ndarray:
        """How many words have the right category, semantic tag and join, and how many there are."""
        labels = np.concatenate([item.labels for item in batch])
        scores, count = logits.float().numpy(), len(self.categories)
        guesses = (scores[:, :count].argmax(1), scores[:, count:-1].argmax(1), scores[:, -1] > 0)
        right = [(guess == labels[:, column]).sum() for guess, column in zip(guesses, (2, 0, 1), strict=True)]
        return np.array([*right, len(labels)])


def roughened(item: Item, chance: random.Random) -> Item:
    """Now and then, the sentence as people type it: in lower case, or with no final stop."""
    if chance.random() < 0.07:
        item = item._replace(words=[word.lower() for word in item.words])
    if chance.random() < 0.12 and item.words[-1] == "." and len(item.words) > 2:
        item = Item(item.words[:-1], item.labels[:-1], item.weights[:-1])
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
    targets: Targets,
    epochs: Sequence[Callable[[], list[Item]]],
    development: list[Item],
    batch_words: int,
) -> None:
    """`model` takes sentences of one length and gives a row of logits for each word."""
    chance = random.Random(0)
    peaks = [group["lr"] for group in optimizer.param_groups]
    for number, epoch in enumerate(epochs):
        items = [roughened(item, chance) for item in epoch()]
        chance.shuffle(items)
        groups = list(batches(items, batch_words))
        chance.shuffle(groups)
        model.train()
        for step, batch in enumerate(groups):
            progress = (number + (step + 1) / len(groups)) / len(epochs)
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * min(progress / 0.04, 1.01 - progress)
            with torch.autocast("cpu", torch.bfloat16):
                logits = model([item.words for item in batch])
            # A short batch of rare length counts for less.
            (targets.loss(logits, batch) * len(logits) / batch_words).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
        model.eval()
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            *right, total = sum(
                targets.accuracy(model([item.words for item in batch]), batch)
                for batch in batches(development, 2000)
            )
        shares = ", ".join(f"{count / total:.2%}" for count in right)
        print(
            f"epoch {number + 1}: dev categories, tags, joins {shares}; {time.process_time():.0f} s",
            flush=True,
        )
