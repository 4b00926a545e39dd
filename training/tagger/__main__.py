"""Train the tagger. Each step keeps its result in the work folder, and is skipped if that is there."""

import argparse
import random
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import msgspec
import torch
from safetensors.torch import load_file, save_file

from monogen.lexicon.examples import usage_examples
from monogen.parsing.builtin import MODEL_FILE
from monogen.parsing.vocabulary import Tables
from training.corpus import Corpus
from training.tagger import examples
from training.tagger.batches import Item, Targets, train
from training.tagger.examples import Example
from training.tagger.grammar import Grammar
from training.tagger.phrases import Phrases
from training.tagger.student import Student, export, word_knowledge
from training.tagger.tables import build_tables, rare_words
from training.tagger.teacher import Teacher, fine_tune, tag


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora", type=Path, help="the folder with pmb/ and text/")
    options.add_argument("--work", type=Path, default=Path("build/tagger"))
    options.add_argument("--out", type=Path, default=Path("resources/tagger"))
    options.add_argument("--epochs", type=int, default=20, help="of the small model")
    options.add_argument("--no-teacher", action="store_true", help="learn from the PMB and the grammar alone")
    arguments = options.parse_args()
    corpus, work = Corpus(arguments.corpora), arguments.work
    work.mkdir(parents=True, exist_ok=True)

    gold = _kept(work / "gold.jsonl", lambda: examples.gold(corpus))
    development = _kept(work / "dev.jsonl", lambda: examples.development(corpus))
    texts = [*corpus.training_lines(), *filter(corpus.allows, (raw.text for raw in usage_examples()))]
    if not (work / "tables.json").exists():
        drawn = list(islice(Grammar(Phrases(gold), seed=0).sentences(), 20_000))
        (work / "tables.json").write_bytes(msgspec.json.encode(build_tables(gold + drawn, texts)))
    tables = msgspec.json.decode((work / "tables.json").read_bytes(), type=Tables)

    def distil() -> list[Example]:
        if (weights := work / "teacher.safetensors").exists():
            teacher = Teacher(tables)
            teacher.load_state_dict(load_file(weights))
        else:
            drawn = Grammar(Phrases(gold), seed=1).sentences()
            teacher = fine_tune(tables, gold, examples.silver(corpus), _allowed(corpus, drawn), development)
            save_file(teacher.state_dict(), weights)
        # Short lines are many and alike, so they are the ones to leave out.
        chance = random.Random(0)
        return list(tag(teacher, tables, [text for text in texts if chance.random() < text.count(" ") / 10]))

    distilled = [] if arguments.no_teacher else _kept(work / "distilled.jsonl", distil)
    print(f"{len(gold):,} gold sentences; {len(distilled):,} of {len(texts):,} lines tagged", flush=True)
    if not (work / "words.safetensors").exists():
        save_file({"words": word_knowledge(tables)}, work / "words.safetensors")

    torch.manual_seed(0)
    student, targets = Student(tables, load_file(work / "words.safetensors")["words"]), Targets(tables)
    chance = random.Random(0)
    phrases = Phrases(gold + chance.sample(distilled, len(distilled) // 3), rare_words(tables))
    drawn_now = _allowed(corpus, Grammar(phrases, seed=2).sentences())
    gold_items, distilled_items = [*map(targets.item, gold)], [*map(targets.item, distilled)]

    def epoch() -> list[Item]:
        # Most of the text is short, so each epoch takes all the long sentences and a third of the rest.
        some = [item for item in distilled_items if len(item.words) > 14 or chance.random() < 0.33]
        return [
            *gold_items,
            *gold_items,
            *some,
            *map(targets.item, islice(drawn_now, 6_000 + len(some) // 4)),
        ]

    optimizer = torch.optim.AdamW(
        student.parameters(), lr=5e-3, betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )
    train(student, optimizer, targets, [epoch] * arguments.epochs, [*map(targets.item, development)], 1200)
    export(student, arguments.out / MODEL_FILE)


def _kept(path: Path, make: Callable[[], list[Example]]) -> list[Example]:
    if not path.exists():
        examples.save(make(), path)
    return examples.load(path)


def _allowed(corpus: Corpus, drawn):
    """A drawn sentence can be a test sentence by chance."""
    return (example for example in drawn if corpus.allows("".join(token.text for token in example)))


if __name__ == "__main__":
    main()
