"""The work that a long pair costs, counted and not timed."""

import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monogen.checker import matching
from monogen.checker.matching import Matching
from monogen.lexicon.usage.noun_groups import load_nouns
from monogen.natlog import Analysis
from tests.audit.samples import run, write

WIDTH = 4
ROWS = st.lists(
    st.dictionaries(st.integers(0, WIDTH - 1), st.integers(1, 20), max_size=3), min_size=1, max_size=4
)


def heaviest(rows, dropped=()):
    matches = [(i, j, worth) for i, row in enumerate(rows) if i not in dropped for j, worth in row.items()]
    runs = (run for size in range(len(rows) + 1) for run in combinations(matches, size))
    rising = (run for run in runs if all(a[0] < b[0] and a[1] < b[1] for a, b in combinations(run, 2)))
    return max(sum(worth for *_, worth in run) for run in rising)


@given(ROWS, st.data())
def test_the_matching_is_the_heaviest_with_any_words_left_out(rows, data):
    found = Matching([list(row.items()) for row in rows], WIDTH)
    worth, pairs = found.best
    assert worth == sum(rows[i][j] for i, j in pairs) == found.turned().best[0] == heaviest(rows)
    dropped = data.draw(st.sets(st.integers(0, len(rows) - 1), min_size=1))
    assert found.worth_without(dropped) == heaviest(rows, dropped)


@pytest.mark.parametrize("joiner", [", a ", " and a "])
def test_two_long_lists_cost_little(joiner, tmp_path, monkeypatch):
    nouns = {noun.text for noun in load_nouns().by_sense.values() if noun.countability == "count"}
    things = sorted(noun for noun in nouns if noun.isalpha() and noun[0] in "bcdfglmprst")[::20][:56]
    premise, hypothesis = (f"Tom bought a {joiner.join(order)}." for order in (things, things[::-1]))
    built, matched, after, tables = [], [], Analysis.after, matching._tables

    def counted_tables(*arguments):
        matched.extend(found := tables(*arguments))
        return found

    monkeypatch.setattr(Analysis, "after", lambda *arguments: built.append(1) or after(*arguments))
    monkeypatch.setattr(matching, "_tables", counted_tables)
    pairs = write(tmp_path / "pairs.jsonl", [{"premise": premise, "hypothesis": hypothesis}])
    verdict = json.loads(run("label", pairs, "--workers", 1).stdout)
    assert verdict["prediction"] in ("unknown", "entailment")
    assert 0 < len(built) < 200
    assert 0 < len(matched) < 50_000
