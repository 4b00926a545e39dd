"""One LSTM a sentence; the two vectors, concatenated, go into a three-layer classifier."""

import torch
from torch import Tensor, nn

from monogen.models.networks.layers import Words, three_layers


class ParallelLSTM(nn.Module):
    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.premise, self.hypothesis = nn.LSTM(width, width), nn.LSTM(width, width)
        self.classify = three_layers(2 * width, width, labels)

    def forward(self, premise: Words, hypothesis: Words) -> Tensor:
        _, (first, _) = self.premise(premise.packed())
        _, (second, _) = self.hypothesis(hypothesis.packed())
        logits: Tensor = self.classify(torch.cat([first[0], second[0]], dim=1))
        return logits
