"""The parts that the models trained from scratch share."""

from typing import Any, NamedTuple

from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence

PADDING, UNKNOWN = 0, 1


class Words(NamedTuple):
    """A batch of sentences: word vectors, padded on the right, and how many are real."""

    vectors: Tensor
    lengths: Tensor

    def packed(self) -> Any:
        return pack_padded_sequence(self.vectors, self.lengths, batch_first=True, enforce_sorted=False)


def three_layers(inputs: int, width: int, labels: int) -> nn.Module:
    return nn.Sequential(
        nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, labels)
    )
