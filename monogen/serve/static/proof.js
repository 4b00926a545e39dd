"use strict";

const VERDICTS = {
  entailment: ["Entailment", "Every step goes the way that its position allows."],
  neutral: ["Neutral", "A step goes against what its position allows, so the hypothesis is not shown to follow."],
  unknown: ["Unknown", "A step could not be explained, or its mark is unknown."],
};
const OUTCOMES = { true: "✓ holds", false: "✗ does not hold", null: "cannot tell" };
const RELATIONS = {
  equivalent: "≡ equivalent",
  more_general: "⊑ more general",
  more_specific: "⊒ more specific",
};

function stepCells(step) {
  const words = (text) => text || element("span", { class: "note" }, "nothing");
  const operators = step.operators.length ? ` under ${step.operators.map((name) => `“${name}”`).join(", ")}` : "";
  return [
    words(step.from),
    words(step.to),
    RELATIONS[step.relation] ?? step.relation,
    step.kind.replaceAll("_", " "),
    element("span", {}, arrow(step.polarity), operators),
    element("span", {}, badge(OUTCOMES[step.valid], step.valid), " ", element("span", { class: "note" }, step.note)),
  ];
}

function verdictCard({ prediction, guess, sentences }) {
  const [title, meaning] = VERDICTS[prediction];
  const lines = sentences.flatMap((record, index) => [
    element("a", { class: "note", href: query({ text: record.text }), title: "See its tree" }, index ? "Hypothesis" : "Premise"),
    sentenceLine(record),
  ]);
  return element(
    "div", { class: "card padded" },
    element("h2", {}, title),
    element("p", {}, prediction === "unknown" ? `${meaning} The guess is ${guess}.` : meaning),
    element("div", { class: "pair" }, ...lines),
  );
}

views.proof = {
  async show({ premise = "", hypothesis = "" }) {
    if (!premise.trim() || !hypothesis.trim()) {
      return byId("verdict").replaceChildren(note("Enter two sentences to see whether the first entails the second."));
    }
    const verdict = await ask("proof", { premise, hypothesis });
    const steps = table(["From", "To", "Relation", "Edit", "Position", "Step"], verdict.proof.map(stepCells));
    byId("verdict").replaceChildren(verdictCard(verdict), verdict.proof.length ? steps : "");
    pointAt(null);
  },
  clear: () => byId("verdict").replaceChildren(),
};

byId("swap").onclick = () => {
  const { premise, hypothesis } = formOf("proof").elements;
  [premise.value, hypothesis.value] = [hypothesis.value, premise.value];
  changed();
};
