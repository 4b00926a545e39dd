"""Chen, Bolton and Manning's (2016) reader: the hypothesis is the question, the premise the passage."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_packed_sequence

from monogen.models.networks.layers import Words, three_layers


class Attentive(nn.Module):
    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.premise = nn.GRU(width, width, bidirectional=True)
        self.hypothesis = nn.GRU(width, width, bidirectional=True)
        self.bilinear = nn.Linear(2 * width, 2 * width, bias=False)
        self.classify = three_layers(8 * width, width, labels)

    def forward(self, premise: Words, hypothesis: Words) -> Tensor:
        passage, lengths = pad_packed_sequence(self.premise(premise.packed())[0], batch_first=True)
        question = torch.cat(tuple(self.hypothesis(hypothesis.packed())[1]), dim=1)
        scores = torch.einsum("bwd,bd->bw", passage, self.bilinear(question))
        padding = (torch.arange(passage.shape[1]) >= lengths[:, None]).to(scores.device)
        read = torch.einsum("bw,bwd->bd", scores.masked_fill(padding, -torch.inf).softmax(dim=1), passage)
        # Their answer is a word of the passage. Ours is a relation, so the classifier sees both sides.
        logits: Tensor = self.classify(torch.cat([read, question, read - question, read * question], dim=1))
        return logits
