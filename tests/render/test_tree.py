import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from monogen.ccg import Sentence, Token, binary, leaf, parse_category
from monogen.polarity import polarize
from monogen.render import DrawnSentence, layout
from monogen.system.terminal import printable
from tests.render.samples import ALL, HOSTILE, LONG, WIDE, about

STYLE = re.compile("\x1b\\[[0-9;]*m")


def test_the_proof_layout():
    assert about("dog").to_tree().splitlines() == [
        "1: No↑ dog↓ barked↓ .",
        "",
        "No↑   dog↓  barked↓   .",
        "────  ────  ────────  ──",
        "np/n   n    s:dcl\\np  .",
        "─────────>",
        "   np ↑",
        "───────────────────<",
        "      s:dcl ↑",
        "──────────────────────rp",
        "        s:dcl ↑",
    ]


@given(st.sampled_from(ALL), st.integers(20, 200))
def test_it_fits_the_width_and_colour_changes_no_text(marked, width):
    plain = marked.to_tree(width=width)
    assert "\x1b" not in plain
    assert max(map(cell_len, plain.splitlines())) <= width
    coloured = marked.to_tree(width=width, colour=True)
    assert STYLE.sub("", coloured) == plain != coloured


def test_wide_characters_stand_over_their_own_rule():
    words, rules = WIDE.to_tree().splitlines()[2:4]
    assert cell_len(words[: words.index("観")]) == len("  ".join(rules.split()[:2])) + 2


@given(st.integers(1, 150))
def test_the_parts_hold_every_constituent_once(width):
    parts = layout.lay_out(LONG, lambda box: len(box.words or box.category), 1, width)
    boxes = [box for part in parts for box in part.walk()]
    drawn = [id(box.node) for box in boxes if not box.derived_in]
    assert sorted(drawn) == sorted(map(id, LONG.sentence.derivation.walk()))
    references = {box.words.split()[0]: box.derived_in for box in boxes if box.derived_in}
    assert references == {f"({number})": part for number, part in enumerate(parts[1:], 2)}


def test_a_deep_derivation_is_cut_to_fit_a_page():
    noun, adjective = parse_category("n"), parse_category("n/n")
    tokens = tuple(Token("a", 2 * index, 2 * index + 1) for index in range(199))
    node = leaf(noun, 198)
    for index in reversed(range(198)):
        node = binary(noun, leaf(adjective, index), node)
    marked = DrawnSentence.of(polarize(Sentence("1", " ".join("a" * 199), tokens, node)))
    assert max(part.row for part in layout.lay_out(marked, lambda box: 1, 1, 10_000)) == layout.MAX_ROWS
    assert marked.to_latex().count("\\ccgword{a") == len(marked.to_nltk().leaves()) == 199


@pytest.mark.parametrize("word", HOSTILE)
@pytest.mark.parametrize("width", [30, 100])
def test_text_stays_text(word, width):
    drawing = about(word).to_tree(width=width, colour=True)
    shown = STYLE.sub("", drawing)
    assert shown.replace("\n", "").isprintable()
    assert "".join(printable(word).split()) in "".join(shown.split())
