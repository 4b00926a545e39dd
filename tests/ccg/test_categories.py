import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.ccg import CategoryError, atom, functor, parse_category
from monogen.ccg.rules import binary_rule, unary_rule

atoms = st.builds(atom, st.sampled_from(["s", "np", "n", "pp"]), st.sampled_from(["", "dcl", "b"]))
categories = st.recursive(
    atoms, lambda part: st.builds(functor, part, st.sampled_from("/\\"), part), max_leaves=8
)


@given(categories)
def test_a_category_is_one_object_through_its_spelling_and_between_processes(category):
    assert parse_category(category.text) is category
    assert pickle.loads(pickle.dumps(category)) is category


@pytest.mark.parametrize(
    "spelling, pmb",
    [
        (r"(S[dcl]\NP)/NP", r"(s:dcl\np)/np"),
        (r"S[dcl=true]\NP", r"s:dcl\np"),
        ("NP[nb]/N", "np/n"),
        (r"s:_G12/ (s:X\np)", r"s/(s\np)"),
        ("NP[conj]", r"np\np"),
        ("period", "."),
    ],
)
def test_other_spellings_become_the_pmbs(spelling, pmb):
    assert parse_category(spelling).text == pmb


@pytest.mark.parametrize("text", ["", "(np", "np/", "np n", "n?", "(" * 500])
def test_what_is_no_category_is_refused(text):
    with pytest.raises(CategoryError):
        parse_category(text)


@pytest.mark.parametrize(
    "step",
    [
        r"fa np np/n n",
        r"ba s:dcl np s:dcl\np",
        r"fc s:dcl/np s/(s\np) (s:dcl\np)/np",
        r"bxc (s:dcl\np)/(s:b\np) (s:dcl\np)/(s:b\np) (s\np)\(s\np)",
        r"gbxc (s:q/(s:b\np))/np (s:q/(s:b\np))/np s\s",
        r"conj np\np conj np",
        r"rp np np .",
        r"ltc np\np , s:pss\np",
        r"? np pp n",
        r"tr s/(s\np) np",
        r"lx n\n s:ng\np",
    ],
)
def test_the_rule_is_inferred_from_the_categories(step):
    rule, *spelled = step.split()
    infer = binary_rule if len(spelled) == 3 else unary_rule
    assert infer(*map(parse_category, spelled)) == rule
