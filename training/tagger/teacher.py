"""Fine-tune a pretrained encoder as a tagger, and let it tag plain text."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from monogen.parsing.decoding import Decoder
from monogen.parsing.vocabulary import COMPOUND_ROLES, SHAPES, Tables, Vocabulary
from monogen.parsing.words import normal_form, split_words
from training.tagger.batches import DOUBTS, Item, Targets, batches, train
from training.tagger.examples import Example, Tagged

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 5
DRAWN_AN_EPOCH = 3_000
LONGEST = 60
MOST_COST = 6.0  # of a derivation worth learning from


@cache
def _tokenizer():
    return AutoTokenizer.from_pretrained(ENCODER)


@cache
def pieces(word: str) -> list[int]:
    text = {"n't": "not"}.get(form := normal_form(word), form)
    return _tokenizer()(text, add_special_tokens=False)["input_ids"][:6] or [_tokenizer().unk_token_id]


class Teacher(torch.nn.Module):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.vocabulary = Vocabulary(tables)
        self.encoder = AutoModel.from_pretrained(
            ENCODER, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.05
        )
        self.encoder.get_input_embeddings().requires_grad_(False)
        size = self.encoder.config.hidden_size
        self.traits = torch.nn.Embedding(SHAPES * COMPOUND_ROLES, size)
        torch.nn.init.zeros_(self.traits.weight)
        self.output = torch.nn.Linear(size, Targets(tables).size)

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        rows, firsts = [], []
        for number, words in enumerate(sentences):
            row = [(_tokenizer().cls_token_id, 0)]
            for word, trait in zip(words, self.vocabulary.encode(words)[1], strict=True):
                firsts.append((number, len(row)))
                row += [(piece, trait) for piece in pieces(word)]
            rows.append(torch.tensor([*row, (_tokenizer().sep_token_id, 0)]))
        ids, traits = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).unbind(2)
        inputs = self.encoder.get_input_embeddings()(ids) + self.traits(traits)
        states = self.encoder(inputs_embeds=inputs, attention_mask=ids > 0).last_hidden_state
        return self.output(states[torch.tensor(firsts).unbind(1)])


def fine_tune(
    tables: Tables,
    gold: list[Example],
    silver: list[Example],
    drawn: Iterator[Example],
    development: list[Example],
) -> Teacher:
    torch.manual_seed(0)
    teacher, targets, chance = Teacher(tables), Targets(tables), random.Random(0)
    new = [*teacher.output.parameters()]
    groups = [
        {"params": [p for p in teacher.encoder.parameters() if p.requires_grad], "lr": 4e-4},
        {"params": teacher.traits.parameters(), "lr": 5e-4},
        {"params": new, "lr": 4e-3},
    ]

    def epoch(silver_share: float) -> list[Item]:
        some_silver = chance.sample(silver, int(silver_share * len(silver)))
        return [targets.item(example) for example in (*gold, *some_silver, *islice(drawn, DRAWN_AN_EPOCH))]

    # Silver brings longer sentences and a parser's mistakes, so the last epochs go without.
    epochs = [lambda share=share: epoch(share) for share in (1, 1, 0.5, *[0] * (EPOCHS - 3))]
    train(
        teacher,
        torch.optim.AdamW(groups, fused=True),
        targets,
        epochs,
        list(map(targets.item, development)),
        400,
    )
    return teacher


def tag(teacher: Teacher, tables: Tables, texts: Sequence[str]) -> Iterator[Example]:
    """The texts for which the teacher's categories give a derivation, tagged."""
    teacher, decoder, nothing = teacher.eval().bfloat16(), Decoder(tables), np.empty(0)
    items = [
        Item(words, nothing, nothing) for text in texts if 1 < len(words := split_words(text)[0]) <= LONGEST
    ]
    items.sort(key=lambda item: sum(len(pieces(word)) for word in item.words))  # for less padding
    for batch in batches(items, 1500):
        sentences = [item.words for item in batch]
        with torch.inference_mode():
            scores = teacher(sentences).float()
        likeliest = scores[:, : len(tables.categories)].softmax(1).topk(DOUBTS)
        doubts = [
            tuple((index, round(share, 3)) for index, share in zip(*row, strict=True) if share > 0.002)
            for row in zip(likeliest.indices.tolist(), likeliest.values.tolist(), strict=True)
        ]
        for number, (words, reading) in enumerate(
            zip(sentences, decoder.decode(sentences, scores.numpy()), strict=True)
        ):
            if reading.analysis and reading.analysis.cost < MOST_COST + len(words) / 10:
                tokens = zip(pairwise(reading.cuts), reading.categories, reading.semtags, strict=True)
                yield [
                    Tagged(
                        " ".join(words[start:end]), category.text, semtag, doubts[number * len(words) + start]
                    )
                    for (start, end), category, semtag in tokens
                ]
