"""The top of both networks: from a state for each word, its head and then its labels."""

from typing import NamedTuple

import torch
from torch import nn

from monogen.parsing.vocabulary import Tables

REACH = 12  # heads that are farther off count as this far


class Logits(NamedTuple):
    """Each has a row for each word of each sentence."""

    heads: torch.Tensor
    categories: torch.Tensor
    semtags: torch.Tensor
    tags: torch.Tensor
    relations: torch.Tensor
    joins: torch.Tensor  # whether it makes one token with the word before


class Scorer(nn.Module):
    def __init__(self, tables: Tables, size: int, pairing: int, labelling: int) -> None:
        super().__init__()
        self.parts = [pairing, pairing, labelling, labelling]
        self.labels = [*map(len, (tables.categories, tables.semtags, tables.tags, tables.relations)), 2]
        self.views = nn.Linear(size, sum(self.parts))
        self.wanted = nn.Linear(pairing, pairing + 2 * REACH + 1)
        self.output = nn.Linear(labelling, sum(self.labels))

    def forward(self, states: torch.Tensor, known_heads: torch.Tensor | None) -> Logits:
        """A word's labels depend on its head: the known one, or where that is negative the likeliest."""
        as_dependent, as_head, own, lent = self.views(states).split(self.parts, 2)
        wanted, distances = self.wanted(as_dependent.relu()).split([self.parts[0], 2 * REACH + 1], 2)
        places = torch.arange(states.shape[1])
        offsets = (places - places[:, None]).clamp(-REACH, REACH) + REACH
        heads = (wanted @ as_head.relu().transpose(1, 2)).float() / 2 + distances.gather(
            2, offsets.expand(states.shape[0], -1, -1)
        )
        if known_heads is None:  # one sentence, in the few steps that suit the exported graph
            hidden = (own + lent.index_select(1, heads.argmax(2)[0])).relu()
        else:
            chosen = torch.where(known_heads < 0, heads.argmax(2), known_heads)
            hidden = (own + lent.gather(1, chosen[..., None].expand_as(lent))).relu()
        return Logits(heads.flatten(0, 1), *self.output(hidden).flatten(0, 1).float().split(self.labels, 1))
