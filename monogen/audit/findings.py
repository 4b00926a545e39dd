"""An audit's report in plain words: what was found, what to do, and what was not tested."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from monogen.audit.summary import Report, models
from monogen.audit.tabular import percent
from monogen.system.terminal import printable

_SEEN = {
    "hypothesis_only": "the hypothesis alone",
    "premise_only": "the premise alone",
    "hypothesis_logistic": "the hypothesis alone",
    "edit_only": "only the changed words",
    "shallow_without_negation": "only surface features such as length and word overlap",
    "shallow": "only negative words and surface features such as length",
}
_FEW_PAIRS = 1000  # scored; below this a gain of three points is within chance


class Cue(NamedTuple):
    text: str
    examples: list[dict[str, str]]


class Finding(NamedTuple):
    title: str
    evidence: str
    cues: list[Cue]


class Findings(NamedTuple):
    level: str  # leak, shortcut, incomplete or clean
    headline: str
    found: list[Finding]
    advice: list[str]
    not_tested: list[str]

    def __str__(self) -> str:
        lines = [self.headline]
        for finding in self.found:
            lines += ["", finding.title, f"  {finding.evidence}"]
            for cue in finding.cues:
                lines.append(f"  - {cue.text}")
                lines += [f"      {pair['premise']} → {pair['hypothesis']}" for pair in cue.examples]
        for title, items in (("What to do", self.advice), ("Not tested", self.not_tested)):
            if items:
                lines += ["", title, *(f"  - {item}" for item in items)]
        return "\n".join(map(printable, lines))


def findings(report: Report) -> Findings:
    shortcuts = report["shortcuts"] + report["warnings"]
    found = [
        _finding(report, "one sentence", report["leaks"], "Leak: one sentence tells the label"),
        _finding(report, "both sentences", shortcuts, "Shortcut: the form of the change tells the label"),
    ]
    if shortcuts and not report["leaks"]:
        found.reverse()
    return Findings(
        *_verdict(report), list(filter(None, found)), list(_advice(report)), list(_not_tested(report))
    )


def _verdict(report: Report) -> tuple[str, str]:
    has_shortcut = report["shortcuts"] or report["warnings"]
    partly = " Only three of the six probes were run." if report["shallow"] is None else ""
    if report["leaks"]:
        what = "a leak and a shortcut" if has_shortcut else "a leak"
        return "leak", f"Found {what}: labels can be guessed without reading both sentences.{partly}"
    if has_shortcut:
        return (
            "shortcut",
            f"Found a shortcut: labels can be guessed without reasoning. No leak found.{partly}",
        )
    if report["cues"]:
        return "shortcut", f"No probe is flagged, but some cues go with one label.{partly}"
    if partly:
        return "incomplete", f"No leak or shortcut found so far.{partly}"
    if report["scored"] < _FEW_PAIRS:
        return "incomplete", f"No leak or shortcut found, but only {report['scored']:,} pairs were scored."
    return "clean", "No leak or shortcut found by any of the six probes."


def _finding(report: Report, sees: str, flagged: list[str], title: str) -> Finding | None:
    cues = [_cue(cue) for cue in report["cues"] if cue["sees"] == sees]
    if not flagged:
        evidence = "No probe gains enough from these to be flagged, but another model may learn them."
        return Finding(f"Cues in {sees}", evidence, cues) if cues else None
    scores = models(report)
    best = max(flagged, key=lambda name: scores[name]["accuracy"] - scores[name]["majority"])
    evidence = (
        f"A model that sees {_SEEN[best]} gets {percent(scores[best]['accuracy'])} right, where always "
        f"giving the commonest label gets {percent(scores[best]['majority'])}."
    )
    if best == "shallow":
        evidence += f" It leans most on {report['shallow']['ablation'][0]['feature']}."
    return Finding(
        title, evidence if cues else f"{evidence} No one cue stands out: many weak ones add up.", cues
    )


def _cue(cue: dict[str, Any]) -> Cue:
    text = f"{cue['cue']}: {cue['label']} in {cue['share']:.0%} of {cue['pairs']:,} pairs"
    alike = f". Much the same pairs have {' and '.join(cue['alike'])}" if cue["alike"] else ""
    return Cue(f"{text[0].upper()}{text[1:]} ({cue['overall']:.0%} overall){alike}", cue["examples"])


def _advice(report: Report) -> Iterator[str]:
    if report["leaks"]:
        yield (
            "Use each sentence under every label: add pairs in which the cues in one sentence have another "
            "label, or drop some in which they have this one."
        )
        yield (
            f"Until then, also score models on the {report['subsets']['hard']:,} pairs whose hypothesis "
            "does not tell the label. --subsets DIR writes them to hard.jsonl."
        )
    if report["shortcuts"]:
        yield (
            "Make the same change under another label. If dropping a word always gives an entailment, add "
            "pairs that drop one after “every” or “no”, where it does not."
        )
    if report["cues"] and not (report["leaks"] or report["shortcuts"] or report["warnings"]):
        yield "Add pairs in which these cues have another label."
    if report["warnings"]:
        yield (
            "Add pairs in which a negative word does not decide the label (“A man who never smokes "
            "bought a car”), and pairs that reverse an inference without one (“every”, “if”, “at most”)."
        )
    for shared in report["shared"]:
        if shared["pairs"]:
            yield f"Remove the {_pairs(shared['pairs'])} found in both {' and '.join(shared['splits'])}."
    if conflicts := report["duplicates"]["conflicting_labels"]:
        yield f"Correct the {_pairs(conflicts)} given more than one label."


def _not_tested(report: Report) -> Iterator[str]:
    if (shallow := report["shallow"]) is None:
        yield (
            "Logistic regression and the two models of surface features, which find what Naive Bayes misses. "
            "Run without --quick for those."
        )
    else:
        if not shallow["links"]:
            yield "Overlap in grammatical structure. Run without --no-links for that."
        if shallow["scored"] < report["scored"]:
            yield f"Surface features beyond a sample of {_pairs(shallow['pairs'])}. --sample raises that."
    if report["scored"] < _FEW_PAIRS:
        yield f"Weak shortcuts: on {_pairs(report['scored'])}, a gain of a few points may be chance."
    if checker := report.get("checker"):
        undecided = checker["checked"] - checker["decided"]
        yield f"Whether the sentences read well, and the labels of {_pairs(undecided)} left unproved."
    else:
        yield "Whether the labels are right and the sentences read well. See --checker and monogen review."
    yield "Cues that only a large pretrained model would find, such as how plausible a hypothesis is."


def _pairs(count: int) -> str:
    return f"{count:,} pair{'s' * (count != 1)}"
