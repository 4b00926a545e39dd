"""Small models trained from scratch: their vocabulary, word vectors and files."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from monogen.models.classifier import Encoded, device
from monogen.models.networks.attentive import Attentive
from monogen.models.networks.layers import PADDING, UNKNOWN, Words
from monogen.models.networks.parallel_lstm import ParallelLSTM
from monogen.models.networks.sequential_lstm import SequentialLSTM
from monogen.models.relabelling import relabelled_words
from monogen.pairs import LabelledPair
from monogen.system.errors import InputError

ARCHITECTURES: dict[str, Callable[[int, int], nn.Module]] = {
    "parallel-lstm": ParallelLSTM,
    "sequential-lstm": SequentialLSTM,
    "attentive": Attentive,
}
DESCRIPTION = "scratch.json"
_WEIGHTS = "model.safetensors"


class Description(msgspec.Struct):
    architecture: str
    labels: list[str]
    vocabulary: list[str]
    width: int = 96


class Scratch:
    mixed_precision = False

    def __init__(self, description: Description, length: int) -> None:
        self.description, self.length = description, length
        self.labels: Sequence[str] = description.labels
        self.numbers = {word: number for number, word in enumerate(description.vocabulary, UNKNOWN + 1)}
        self.embed = nn.Embedding(len(self.numbers) + UNKNOWN + 1, description.width, PADDING)
        nn.init.normal_(self.embed.weight, std=0.3)
        self.network = ARCHITECTURES[description.architecture](description.width, len(self.labels))
        self.module: nn.Module = nn.ModuleDict({"embed": self.embed, "network": self.network}).to(device())

    @classmethod
    def new(
        cls, architecture: str, pairs: Sequence[LabelledPair], labels: Sequence[str], length: int
    ) -> "Scratch":
        counts = Counter(
            word for pair in pairs for word in set(chain(*relabelled_words(pair.premise, pair.hypothesis)))
        )
        # A word of one pair only is left unknown, so that the unknown word is trained too.
        vocabulary = sorted(word for word, count in counts.items() if count > 1)
        return cls(Description(architecture, list(labels), vocabulary), length)

    @classmethod
    def load(cls, folder: Path, length: int) -> "Scratch":
        try:
            model = cls(msgspec.json.decode((folder / DESCRIPTION).read_bytes(), type=Description), length)
            model.module.load_state_dict(load_file(folder / _WEIGHTS))
        except (msgspec.MsgspecError, SafetensorError, KeyError, RuntimeError) as error:
            raise InputError("the model's files are damaged: train it again", str(folder)) from error
        return model

    def encode(self, pairs: Sequence[LabelledPair], *, mask_premise: bool = False) -> list[Encoded]:
        def numbered(words: list[str]) -> list[int]:
            return [self.numbers.get(word, UNKNOWN) for word in words[: self.length]] or [UNKNOWN]

        def encoded(pair: LabelledPair) -> Encoded:
            premise, hypothesis = relabelled_words(pair.premise, pair.hypothesis)
            if mask_premise:  # the numbers of the hypothesis's names would tell of it
                premise, (hypothesis,) = [""] * len(premise), relabelled_words(pair.hypothesis)
            return {"premise": numbered(premise), "hypothesis": numbered(hypothesis)}

        return list(map(encoded, pairs))

    def logits(self, batch: Sequence[Encoded]) -> torch.Tensor:
        def side(name: str) -> Words:
            padded = pad_sequence([torch.tensor(pair[name]) for pair in batch], batch_first=True)
            return Words(self.embed(padded.to(device())), torch.tensor([len(pair[name]) for pair in batch]))

        logits: torch.Tensor = self.network(side("premise"), side("hypothesis"))
        return logits

    def freeze_embeddings(self) -> None:
        self.embed.requires_grad_(False)

    def save(self, folder: Path) -> None:
        (folder / DESCRIPTION).write_bytes(msgspec.json.encode(self.description))
        weights = {name: tensor.detach().cpu().clone() for name, tensor in self.module.state_dict().items()}
        save_file(weights, folder / _WEIGHTS)
