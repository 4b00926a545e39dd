"""Each frame that was added to the lexicon by frequency has a sentence that shows its effect."""

from pathlib import Path

from msgspec.structs import replace

import monogen
from monogen.polarity import polarize

ROWS = [
    line.split("\t") for line in Path(__file__).with_name("frames.tsv").read_text("utf-8").splitlines()[1:]
]


def test_each_frame_gives_its_test_word_its_mark():
    sentences = monogen.parse([text.replace("[", "").replace("]", "") for *_, text in ROWS])
    wrong = []
    for (lemma, slot, effect, text), sentence in zip(ROWS, sentences, strict=True):
        # It tests the entry, and not how sure the parser is.
        marked = polarize(replace(sentence, doubts=(), doubt_heads=(), rivals=()))
        place = next(i for i, token in enumerate(marked.tokens) if token.end >= text.index("]") - 1)
        if marked.marks[place].polarity != effect:
            wrong.append(f"{lemma} {slot}: {marked}")
    assert len(ROWS) > 400 and not wrong
