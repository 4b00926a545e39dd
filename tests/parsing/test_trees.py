"""From dependency trees to derivations: given trees, so that no test depends on a guessed head."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import Rule
from monogen.ccg.category import N
from monogen.parsing.chart.derive import word_sign
from monogen.parsing.chart.guided import cell, follow
from monogen.parsing.implied.categories import implied_categories
from monogen.parsing.outline import Outline
from monogen.parsing.projective import best_tree
from monogen.parsing.trees import Tree
from monogen.readers import read
from monogen.readers.stream import parse
from monogen.system.errors import InputError


def rows(spec):
    """word/tag/head/relation, with heads counted from 1."""
    return [item.split("/") for item in spec.split()]


def conllu(spec):
    return "".join(
        f"{number}\t{word}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for number, (word, tag, head, relation) in enumerate(rows(spec), 1)
    )


def derived(words, tree):
    outline = Outline(words, tree, lambda: np.eye(len(words), dtype=np.float32)[tree.heads])
    categories = implied_categories(outline, [N] * len(words))
    return follow(
        outline.guide, [cell(((word_sign(*pair), 0.0),)) for pair in zip(categories, words, strict=True)]
    )


def brackets(node, words):
    inside = " ".join(brackets(child, words) for child in node.children)
    return f"[{inside}]" if len(node.children) == 2 else inside or words[node.start]


TELESCOPE = "we/PRP/2/nsubj saw/VBD/0/root no/DT/4/det man/NN/2/obj with/IN/6/case glasses/NNS/{}"


@pytest.mark.parametrize(
    ("spec", "expected", "word", "category"),
    [
        (TELESCOPE.format("4/nmod"), "[we [saw [no [man [with glasses]]]]]", "with", r"(n\n)/np"),
        (TELESCOPE.format("2/obl"), "[we [[saw [no man]] [with glasses]]]", "with", r"((s\np)\(s\np))/np"),
        (
            "you/PRP/4/nsubj shall/MD/4/aux not/RB/4/advmod copy/VB/0/root it/PRP/4/obj",
            "[you [[shall not] [copy it]]]", "shall", r"(s:dcl\np)/(s:b\np)",
        ),
        (
            "men/NNS/0/root I/PRP/3/nsubj want/VBP/1/acl:relcl to/TO/5/mark talk/VB/3/xcomp to/IN/5/obl",
            "[men [I [want [to [talk to]]]]]", "talk", r"(s:b\np)/pp",
        ),
        (
            "cats/NNS/0/root ,/,/3/punct dogs/NNS/1/conj or/CC/5/cc hens/NNS/1/conj",
            "[cats [, [dogs [or hens]]]]", ",", "conj",
        ),
        (
            "we/PRP/2/nsubj buy/VBP/0/root and/CC/4/cc sell/VBP/2/conj cars/NNS/2/obj",
            "[we [[buy [and sell]] cars]]", "sell", r"(s:dcl\np)/np",
        ),
        (
            "it/PRP/2/nsubj rained/VBD/5/ccomp ,/,/5/punct she/PRP/5/nsubj said/VBD/0/root",
            "[[[it rained] ,] [she said]]", "said", r"(s:dcl\s:dcl)\np",
        ),
        (
            "it/PRP/2/nsubj rained/VBD/0/root ;/:/5/punct we/PRP/5/nsubj left/VBD/2/parataxis",
            "[[it rained] [; [we left]]]", ";", "conj",
        ),
        (
            "no/DT/2/det dog/NN/6/nsubj (/-LRB-/4/punct Rex/NNP/2/appos )/-RRB-/4/punct barked/VBD/0/root",
            "[[[no dog] [[( Rex] )]] barked]", "(", "lrb",
        ),
        (
            "news/NN/5/nsubj:outer is/VBZ/5/cop that/IN/5/mark he/PRP/5/nsubj left/VBD/0/root",
            "[news [is [that [he left]]]]", "is", r"(s:dcl\np)/s:em",
        ),
    ],
)  # fmt: skip
def test_a_tree_implies_its_derivation(spec, expected, word, category):
    words, tags, heads, relations = map(list, zip(*rows(spec), strict=True))
    found = derived(words, Tree([(int(h) or n) - 1 for n, h in enumerate(heads, 1)], relations, tags))
    assert (brackets(found.derivation, words), found.misfits) == (expected, [])
    assert str(found.categories[words.index(word)]) == category


WORDS = st.tuples(
    st.sampled_from(["a", "of", "if", "(", ")", '"', ",", ";", "."]),
    st.integers(0, 11),
    st.sampled_from(
        [
            "nsubj",
            "nsubj:outer",
            "obj",
            "obl",
            "nmod",
            "acl",
            "acl:relcl",
            "advcl",
            "ccomp",
            "xcomp",
            "conj",
            "cc",
            "case",
            "mark",
            "det",
            "aux",
            "cop",
            "advmod",
            "amod",
            "appos",
            "parataxis",
            "punct",
            "punct",
            "expl",
        ]
    ),
    st.sampled_from(["NN", "NNP", "VBZ", "VBN", "VB", "JJ", "IN", "TO", "WP", "WRB", "DT"]),
)


@given(st.lists(WORDS, min_size=1, max_size=12))
def test_any_heads_give_a_derivation_of_all_the_words_by_known_rules(described):
    words, heads, relations, tags = map(list, zip(*described, strict=True))
    nodes = list(
        derived(words, Tree([head % len(words) for head in heads], relations, tags)).derivation.walk()
    )
    assert [node.start for node in nodes if not node.children] == list(range(len(words)))
    assert all(node.rule is not Rule.UNKNOWN for node in nodes)


def is_projective_tree(heads):
    def is_below(word, head):
        return word == head or any((word := heads[word]) == head for _ in heads)

    roots = [word for word, head in enumerate(heads) if word == head]
    return len(roots) == 1 and all(
        is_below(word, roots[0])
        and all(is_below(each, head) for each in range(min(word, head), max(word, head)))
        for word, head in enumerate(heads)
    )


@pytest.mark.parametrize("seed", range(5))
def test_the_best_projective_tree_is_that_of_a_full_search(seed):
    chances = np.random.default_rng(seed).uniform(100, 1000, (5, 5)).astype(np.float32)
    trees = filter(is_projective_tree, product(range(5), repeat=5))
    assert tuple(best_tree(chances)) == max(trees, key=lambda heads: np.log(chances[range(5), heads]).sum())


@pytest.mark.parametrize("name", ["trees.conllu", "trees.conll"])
def test_the_parser_follows_the_tree_of_a_file(tmp_path, name):
    (tmp_path / name).write_text("\n".join(conllu(TELESCOPE.format(end)) for end in ("4/nmod", "2/obl")))
    low, high = parse(read(tmp_path / name))
    assert [(2, 6) in {(n.start, n.end) for n in each.derivation.walk()} for each in (low, high)] == [
        True,
        False,
    ]
    assert low.doubts == high.doubts == ()


def test_a_file_gives_its_ids_and_its_text(tmp_path):
    words = conllu("I/PRP/4/nsubj do/VBP/4/aux n't/RB/4/advmod sing/VB/0/root").replace(
        "\n", "\n2-3\tdon't" + "\t_" * 8 + "\n", 1
    )
    (tmp_path / "a.conllu").write_text(
        f"# sent_id = first\n{words}\n\n# text = \xa0I \xa0don't sing\n{words}"
    )
    assert [(raw.id, raw.text) for raw in read(tmp_path / "a.conllu")] == [
        ("first", "I don't sing"),
        ("2", "I  don't sing"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (conllu("it/PRP/3/nsubj rains/VBZ/0/root"), "neither 0 nor another word"),
        (conllu("it/PRP/2/nsubj rains/VBZ/1/ccomp"), "circle"),
        (conllu("see/VB/0/ROOT it/PRP/1/dobj"), "'dobj' is not a relation"),
        (conllu("go/VB/0/root") * 2, "empty line missing"),
        ("1 go _ _ VB _ 0 root _ _\n", "10 tab-separated columns"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "a.conllu").write_text(text)
    with pytest.raises(InputError, match=message):
        list(read(tmp_path / "a.conllu"))
