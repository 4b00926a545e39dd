"""Puts drawn sentences through the generator. The models see only the text of each pair."""

import random
import tempfile
from itertools import count
from pathlib import Path
from unittest.mock import patch

from monogen.lexicon.usage.replacements import Replacement
from monogen.natlog import EditKind
from monogen.polarity import polarize
from monogen.readers import read as read_derivations
from monogen.rewrite import EDIT_KINDS, Options, Rewriter
from monogen.rewrite.changes import Change, changes
from tests.model_checker import trees
from tests.model_checker.chains import language
from tests.model_checker.chains.models import MOST_ROUNDS, ROUNDS, true_label
from tests.model_checker.chains.reader import UnreadError, read
from tests.model_checker.run import Report

BATCH = 50
MOST_STEPS = 4
PAIRS_A_SENTENCE = 24
# The lexicon's own words would leave the small English. Additions are made too, as removals that are undone.
KINDS = frozenset(kind for kind in EDIT_KINDS if not kind.adds and kind.family != "substitution")


def with_substitutions(analysis, kinds):
    yield from changes(analysis, kinds)
    for head, token in enumerate(analysis.tokens):
        old = token.lemma
        related = [(EditKind.HYPONYM, new) for new, above in language.ABOVE.items() if above == old]
        for kind, new in [*related, (EditKind.HYPERNYM, language.ABOVE.get(old))]:
            if new:
                text = {"NNS": language.plural, "VBD": language.past}.get(token.pos, str)(new)
                yield Change(
                    kind, head, (old, new), 1.0, Replacement(kind.value, text, new, "", 1.0), token.pos
                )


def candidates(seed, operators):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "drawn.parse.tags")
        for batch in count():
            rng = random.Random(f"{seed} {batch}")
            drawn = [read(language.Draw(rng).sentence()).tree for _ in range(BATCH)]
            path.write_text("".join(map(trees.prolog, drawn, count(1))), encoding="utf-8")
            for sentence in read_derivations(path, strict=True):
                options = Options(
                    kinds=KINDS, max_pairs=16, max_depth=rng.choice([1, 1, 4]), is_pooled=True,
                    max_changes=MOST_STEPS, contradictions=True, equivalents=True,
                )  # fmt: skip
                with patch("monogen.rewrite.rewriter.changes", with_substitutions):
                    groups = Rewriter(options, operators).rewrite(polarize(sentence, operators), rng).groups
                found = [each for group in groups for each in group.edits if len(each.links) <= MOST_STEPS]
                yield from rng.sample(found, min(len(found), PAIRS_A_SENTENCE))


def check(pairs, *, seed=0, operators=None):
    report, seen = Report(), set()
    for candidate in candidates(seed, operators):
        if report.counts["pairs"] >= pairs:
            return report
        texts, label = (candidate.text, candidate.result), candidate.label
        if texts in seen:
            continue
        seen.add(texts)
        if any(link.proviso for link in candidate.links):
            report.counts["left out: it holds only in one situation, or if there are such things"] += 1
            continue
        try:
            found = true_label(*texts, rounds=MOST_ROUNDS if label == "neutral" else ROUNDS)
        except UnreadError as error:
            report.add("unread", str(error))
            continue
        report.counts.update(
            ["pairs", label, f"{len(candidate.links)} steps", f"depth {candidate.mark.depth}"]
        )
        details = f"{label}, but {found} in the models: {texts[0]} => {texts[1]}"
        if label == "neutral" and found != label:
            report.add("unwitnessed", details)
        elif found == "both":
            report.counts["premises that were true in no model"] += 1
        elif found != label:
            report.add("wrong", details)
    raise AssertionError("the sentences never end")
