"""A pretrained encoder, fine-tuned on the treebank's trees and the PMB's categories."""

import random
from collections.abc import Sequence
from functools import cache, partial
from itertools import islice

import torch
from transformers import AutoModel, AutoTokenizer

from monogen.parsing.vocabulary import COMPOUND_ROLES, SHAPES, Tables, Vocabulary
from monogen.parsing.words import normal_form
from training.tagger.batches import PRECISION, Item, Targets, train
from training.tagger.scorer import Logits, Scorer
from training.tagger.sources import Sources

ENCODER = "distilbert/distilbert-base-uncased"
EPOCHS = 3
FROZEN_LAYERS = 2
DRAWN_AN_EPOCH = 900


_tokenizer = cache(AutoTokenizer.from_pretrained)


@cache
def pieces(encoder: str, word: str) -> list[int]:
    form, tokenizer = normal_form(word), _tokenizer(encoder)
    text = {"n't": "not"}.get(form, form)
    found = tokenizer(text, add_special_tokens=False)["input_ids"] or [tokenizer.unk_token_id]
    return found if len(found) <= 3 else [*found[:2], found[-1]]


class Teacher(torch.nn.Module):
    def __init__(self, tables: Tables, encoder: str) -> None:
        super().__init__()
        self.vocabulary, self.tokenizer = Vocabulary(tables), _tokenizer(encoder)
        self.pieces = partial(pieces, encoder)
        self.encoder = AutoModel.from_pretrained(
            encoder, attention_dropout=0.0, dropout=0.0, attn_implementation="eager"
        )
        layers, size = self.encoder.transformer.layer, self.encoder.config.hidden_size
        for part in (self.encoder.embeddings, *layers[:FROZEN_LAYERS]):
            part.requires_grad_(False).to(PRECISION)
        # The encoder knows no capitals. They enter above the frozen layers, where gradients reach.
        self.traits = torch.nn.Embedding(SHAPES * COMPOUND_ROLES, size)
        torch.nn.init.zeros_(self.traits.weight)
        self.dropout = torch.nn.Dropout(0.1)
        self.scorer = Scorer(tables, size, 192, 384)

    def forward(self, sentences: Sequence[Sequence[str]], known_heads: torch.Tensor) -> Logits:
        rows, firsts = [], []
        for words in sentences:
            row = [(self.tokenizer.cls_token_id, 0)]
            for word, trait in zip(words, self.vocabulary.encode(words)[1], strict=True):
                firsts.append(len(row))
                row += [(piece, trait) for piece in self.pieces(word)]
            rows.append(torch.tensor([*row, (self.tokenizer.sep_token_id, 0)]))
        ids, traits = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).unbind(2)
        states = self.encoder.embeddings(ids)
        padding = ((ids == 0)[:, None, None] * -1e4).to(PRECISION)
        for number, layer in enumerate(self.encoder.transformer.layer):
            if number == FROZEN_LAYERS:
                states = self.dropout(states) + self.traits(traits)
            states = layer(states, padding)
        states = states[torch.arange(len(rows))[:, None], torch.tensor(firsts).view(len(rows), -1)]
        return self.scorer(self.dropout(states), known_heads)


def fine_tune(data: Sources, encoder: str) -> Teacher:
    torch.manual_seed(0)
    teacher, targets, chance = Teacher(data.tables, encoder), Targets(data.tables), random.Random(0)
    gold = [*map(targets.of_categories, data.gold), *map(targets.of_tree, data.trees)]
    drawn = iter(data.drawn)
    groups = [
        {"params": [p for p in teacher.encoder.parameters() if p.requires_grad], "lr": 2e-4},
        {"params": [*teacher.traits.parameters(), *teacher.scorer.parameters()], "lr": 1.2e-3},
    ]

    def epoch(number: int) -> list[Item]:
        # Silver brings longer sentences and a parser's mistakes, so the later epochs go without.
        some_silver = chance.sample(data.silver, len(data.silver) // 2) if number < EPOCHS // 2 else []
        return [*gold, *map(targets.of_categories, (*some_silver, *islice(drawn, DRAWN_AN_EPOCH)))]

    epochs = [lambda number=number: epoch(number) for number in range(EPOCHS)]
    train(
        teacher,
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        epochs,
        data.held_aside(data.tables),
        300,
        2,
    )
    return teacher
