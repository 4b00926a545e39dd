"""The hypothesis's LSTM starts from the premise's last state."""

from torch import Tensor, nn

from monogen.models.networks.layers import Words, three_layers

_FORGET_BIAS = 3.0


class SequentialLSTM(nn.Module):
    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.premise, self.hypothesis = nn.LSTM(width, width), nn.LSTM(width, width)
        self.classify = three_layers(width, width, labels)
        # With torch's bias of 0 a cell loses half its state at each word, so the premise is gone by the end
        # of the hypothesis. In balanced data that alone tells nothing, and training never starts.
        for lstm in (self.premise, self.hypothesis):
            nn.init.constant_(lstm.get_parameter("bias_hh_l0")[width : 2 * width], _FORGET_BIAS)

    def forward(self, premise: Words, hypothesis: Words) -> Tensor:
        _, state = self.premise(premise.packed())
        _, (last, _) = self.hypothesis(hypothesis.packed(), state)
        logits: Tensor = self.classify(last[0])
        return logits
