"""The categories that a dependency tree implies, in the PMB's conventions.

They label the long sentences that the tagger learns from, and stand in where its own do not fit the tree.
"""

from __future__ import annotations

from collections.abc import Sequence

from monogen.ccg import Category
from monogen.ccg.category import CONJ, NP
from monogen.parsing.implied.clauses import Clauses
from monogen.parsing.outline import Outline


def implied_categories(outline: Outline, hints: Sequence[Category]) -> list[Category]:
    """`hints` are a tagger's categories. Unlike a tree, they tell a complement from an adjunct."""
    return _Conversion(outline, hints).run()


class _Conversion(Clauses):
    """From the root down, each phrase is told what its head wants it to be: None leaves it as it is."""

    def run(self) -> list[Category]:
        pending = [self.outline.order[0]]
        while pending:
            word = pending.pop()
            wanted = self.wanted.get(word)
            if (
                word not in self.outline.families
                and wanted
                and wanted is not NP
                and self.tags[word] not in self.classes["verbs"]
            ):
                self.categories[word] = wanted
                continue
            dependents = self.outline.dependents(word)
            pending += dependents
            own = []
            for each in dependents:
                if self.relations[each] == "cc" and self.relations[word] == "conj" and each == dependents[0]:
                    self.wanted[each] = CONJ
                elif not self.is_aside(each):
                    own.append(each)
            if self.is_clause(word):
                self.clause(word, wanted, own)
            else:
                self.phrase(word, wanted or self.plain_category(word), own)
        return self.categories
