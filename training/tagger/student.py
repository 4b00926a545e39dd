"""The small tagger that ships: trained in torch, and written as whole numbers for numpy."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import nn
from transformers import AutoModel

from monogen.files import open_output
from monogen.parsing.network import DIRECTIONS, LAYERS, LEVELS
from monogen.parsing.vocabulary import COMPOUND_ROLES, SHAPES, Tables, Vocabulary
from training.tagger.batches import Targets
from training.tagger.tables import word_classes
from training.tagger.teacher import pieces

LENDER = "distilbert/distilbert-base-uncased"  # of word embeddings; it has the teacher's word pieces
EMBEDDING = 64
HIDDEN = 88
OWN_EMBEDDINGS = 6_000  # the other words have only what the lender and WordNet say of them
BORROWED = 192


def word_knowledge(tables: Tables) -> torch.Tensor:
    """For each word, the lender's embedding in fewer dimensions, and WordNet's word classes."""
    table = AutoModel.from_pretrained(LENDER).get_input_embeddings().weight.detach()
    vectors = torch.stack([table[pieces(word)].mean(0) for word in tables.words])
    vectors -= vectors.mean(0)
    vectors = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -BORROWED:]
    classes = torch.tensor([word_classes(word) for word in tables.words])
    return torch.cat([vectors / vectors.std() / 2, classes * 2], dim=1)


class Student(nn.Module):
    def __init__(self, tables: Tables, knowledge: torch.Tensor) -> None:
        super().__init__()
        self.tables, self.vocabulary = tables, Vocabulary(tables)
        count = len(tables.endings)
        self.knowledge = torch.cat([torch.zeros(count, knowledge.shape[1]), knowledge])
        self.ending_of = torch.tensor([*range(count), *map(self.vocabulary.ending_row, tables.words)])
        self.own = nn.Embedding(count + OWN_EMBEDDINGS + 1, EMBEDDING, padding_idx=count + OWN_EMBEDDINGS)
        self.borrowed = nn.Linear(knowledge.shape[1], EMBEDDING, bias=False)
        self.traits = nn.Embedding(SHAPES * COMPOUND_ROLES, EMBEDDING)
        with torch.no_grad():
            self.own.weight *= 0.05
            self.traits.weight *= 0.1
        sizes = [EMBEDDING] + [2 * HIDDEN] * (LAYERS - 1)
        self.layers = nn.ModuleList(
            nn.LSTM(size, HIDDEN, bidirectional=True, batch_first=True) for size in sizes
        )
        self.dropout = nn.Dropout(0.12)
        self.output = nn.Linear(2 * HIDDEN, Targets(tables).size)

    def embed(self, rows: torch.Tensor) -> torch.Tensor:
        none, endings = self.own.padding_idx, self.ending_of[rows]
        if self.training:  # a word that is not among the commonest is sometimes unlisted, or has no embedding
            chance = torch.rand(rows.shape) + (rows < len(self.tables.endings) + 300)
            rows = torch.where(chance < 0.03, endings, rows)
            own = torch.where(chance < 0.15, none, rows)
        else:
            own = rows
        own = torch.where(rows == endings, none, own.clamp(max=none))
        return self.own(own) + self.own(endings) + self.borrowed(self.knowledge[rows])

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        rows, traits = torch.from_numpy(
            np.array([self.vocabulary.encode(words) for words in sentences])
        ).unbind(1)
        states = self.embed(rows) + self.traits(traits)
        for layer in self.layers:
            states = layer(self.dropout(states))[0]
        return self.output(self.dropout(states)).flatten(0, 1)


@torch.no_grad()
def export(student: Student, path: Path) -> None:
    words = student.eval().embed(torch.arange(len(student.knowledge)))
    step = float(max(words.abs().max(), student.traits.weight.abs().max())) / LEVELS
    arrays = {
        "tables": np.frombuffer(msgspec.json.encode(student.tables), np.uint8),
        "words": _levels(words / step),
        "traits": _levels(student.traits.weight / step),
    } | _linear("output", student.output.weight / LEVELS, student.output.bias)
    # The network takes each sigmoid as a tanh of half the input. torch orders the gates i, f, g, o.
    halves = torch.tensor([0.5, 0.5, 1.0, 0.5]).repeat_interleave(HIDDEN)
    for number, layer in enumerate(student.layers):
        for way, (from_input, from_state, *biases) in zip(DIRECTIONS, layer.all_weights, strict=True):
            from_input = from_input * halves[:, None] * (1 / LEVELS if number else step)
            arrays |= _linear(f"{way}{number}.input", from_input, sum(biases) * halves)
            arrays |= _linear(f"{way}{number}.state", from_state * halves[:, None] / LEVELS)
    with open_output(path) as file:
        np.savez_compressed(file, **arrays)


def _linear(name: str, weights: torch.Tensor, bias: torch.Tensor | None = None) -> dict[str, np.ndarray]:
    scale = weights.abs().amax(1) / LEVELS
    arrays = {f"{name}.weights": _levels(weights.T / scale), f"{name}.scale": scale.numpy()}
    return arrays if bias is None else arrays | {f"{name}.bias": bias.detach().numpy()}


def _levels(values: torch.Tensor) -> np.ndarray:
    return values.round().to(torch.int8).contiguous().numpy()
