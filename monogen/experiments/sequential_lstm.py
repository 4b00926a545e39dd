"""The hypothesis's LSTM starts from the premise's last state."""

from torch import Tensor, nn

from monogen.experiments.layers import Words, three_layers


class SequentialLSTM(nn.Module):
    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.premise, self.hypothesis = nn.LSTM(width, width), nn.LSTM(width, width)
        self.classify = three_layers(width, width, labels)

    def forward(self, premise: Words, hypothesis: Words) -> Tensor:
        _, state = self.premise(premise.packed())
        _, (last, _) = self.hypothesis(hypothesis.packed(), state)
        logits: Tensor = self.classify(last[0])
        return logits
