"""The small network that ships: trained in torch, and written as an 8-bit ONNX graph."""

import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import nn
from transformers import AutoModel

from monogen.parsing.network import INPUT, OUTPUTS
from monogen.parsing.vocabulary import COMPOUND_ROLES, SHAPES, Tables, Vocabulary
from monogen.system.files import open_output
from training.tagger.scorer import Logits, Scorer
from training.tagger.tables import word_classes
from training.tagger.teacher import pieces

EMBEDDING = 96
HIDDEN = 128
LAYERS = 3
OWN_EMBEDDINGS = 8_000  # the other words have only what the encoder's embeddings and WordNet say of them
BORROWED = 256
_LEVELS = 127


def word_knowledge(tables: Tables, encoder: str) -> torch.Tensor:
    """For each word, the encoder's embedding in fewer dimensions, and WordNet's word classes."""
    table = AutoModel.from_pretrained(encoder).get_input_embeddings().weight.detach()
    vectors = torch.stack([table[pieces(encoder, word)].mean(0) for word in tables.words])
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
        self.layers = nn.ModuleList(nn.LSTM(size, HIDDEN, bidirectional=True) for size in sizes)
        self.scorer = Scorer(tables, 2 * HIDDEN, 96, 160)

    def embed(self, rows: torch.Tensor) -> torch.Tensor:
        none, endings = self.own.padding_idx, self.ending_of[rows]
        if self.training:  # a word that is not among the commonest is sometimes unlisted, or has no embedding
            chance = torch.rand(rows.shape) + (rows < len(self.tables.endings) + 300)
            rows = torch.where(chance < torch.where(rows < none, 0.025, 0.12), endings, rows)
            own = torch.where(chance < 0.15, none, rows)
        else:
            own = rows
        own = torch.where(rows == endings, none, own.clamp(max=none))
        return self.own(torch.stack([own, endings])).sum(0) + self.borrowed(self.knowledge[rows])

    def score(self, embedded: torch.Tensor, known_heads: torch.Tensor | None) -> Logits:
        """`embedded` is [word, sentence, feature]."""
        states = self.layers[0](self._dropped(embedded))[0]
        for layer in self.layers[1:]:
            states = states + layer(self._dropped(states))[0]
        return self.scorer(self._dropped(states).transpose(0, 1), known_heads)

    def _dropped(self, states: torch.Tensor) -> torch.Tensor:
        """Dropout with one mask for a sentence, which costs far less to draw."""
        return states * nn.functional.dropout(torch.ones_like(states[:1]), 0.1) if self.training else states

    def forward(self, sentences: Sequence[Sequence[str]], known_heads: torch.Tensor) -> Logits:
        rows, traits = torch.from_numpy(np.array([*map(self.vocabulary.encode, sentences)])).permute(1, 2, 0)
        return self.score(self.embed(rows) + self.traits(traits), known_heads)


class _Shipped(nn.Module):
    """The student on one sentence, with each word's embedding worked out and rounded to a byte."""

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student.eval()
        words = student.embed(torch.arange(len(student.knowledge)))
        self.step = float(words.abs().max()) / _LEVELS
        self.register_buffer("levels", (words / self.step).round().to(torch.int8))

    def forward(self, words: torch.Tensor) -> tuple[torch.Tensor, ...]:
        embedded = self.levels[words[0]].float() * self.step + self.student.traits(words[1])
        logits = self.student.score(embedded[:, None], None)
        chances = logits.heads.softmax(1)
        return torch.stack([each.argmax(1) for each in logits]), chances.amax(1), chances, logits.categories


@torch.no_grad()
def export(student: Student, path: Path) -> None:
    from onnxruntime.quantization import (
        quantize_dynamic,  # after parsing.network has turned its telemetry off
    )

    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        exact, rounded = Path(folder, "exact.onnx"), Path(folder, "rounded.onnx")
        torch.onnx.export(
            _Shipped(student).eval(),
            (torch.zeros(2, 5, dtype=torch.long),),
            exact,
            input_names=[INPUT],
            output_names=list(OUTPUTS),
            dynamic_axes={INPUT: {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # Weights of seven bits cannot overflow the 16-bit sums of a processor that lacks VNNI.
        quantize_dynamic(
            exact, rounded, op_types_to_quantize=["LSTM", "MatMul"], per_channel=True, reduce_range=True
        )
        arrays = {"graph": rounded.read_bytes(), "tables": msgspec.json.encode(student.tables)}
    with open_output(path) as file:
        np.savez_compressed(file, **{name: np.frombuffer(data, np.uint8) for name, data in arrays.items()})
