"use strict";

const VERDICTS = {
  entailment: "Each sentence follows from the one before it, so the hypothesis follows from the premise.",
  contradiction: "The steps lead from the premise to a denial of the hypothesis: the two cannot both be true.",
  neutral: "A step does not hold, so the hypothesis is not shown to follow.",
  unknown: "A step could not be explained, or its mark is unknown.",
};
const RELATIONS = {
  negation: "each denies the other",
  alternation: "they exclude each other",
  cover: "together they cover every case",
};
const YIELDS = {
  equivalent: "says the same",
  more_general: "is entailed",
  more_specific: "says more",
  negation: "is contradicted",
  alternation: "is contradicted",
  cover: "is true if this one is false",
  independent: "is independent of this one",
};
// Steps that remake the whole sentence, so that no one phrase or place tells what they do.
const WHOLE_STEPS = {
  clause: "A clause that the sentence asserts",
  aside: "A side remark that the sentence asserts",
  unasserted: "What the sentence leaves open, stated as a fact",
  roles: "A name or figure in another role",
  delete_sentence: "Other sentences are left out",
};
const proofFields = formOf("proof").elements;

function outcome({ valid, yields }) {
  if (valid === null) return ["open", badge("cannot tell")];
  if (!valid) return ["broken", badge("✗ does not hold")];
  return ["", ["negation", "alternation"].includes(yields) ? badge("✓ contradicts", "contradicts") : badge("✓ holds", "holds")];
}

// The operators over a step's place, outermost first.
function place({ polarity, operators, passes }, spoken) {
  const names = [...passes, ...operators.filter((name) => !passes.includes(name))];
  const words = names.filter((name) => spoken.includes(name)).map((name) => `“${name}”${operators.includes(name) ? "" : " (keeps the direction)"}`);
  const others = names.filter((name) => !spoken.includes(name));
  const under = words.length ? ` under ${words.join(", then ")}` : others.length ? "" : " with no operator that flips or blocks it";
  return [arrow(polarity), under, others.length ? `${words.length ? "," : ""} because of: ${others.join(", ")}` : ""];
}

function stepBlock(step, spoken) {
  const [kind, result] = outcome(step), [from, to] = [step.from.trim(), step.to.trim()];
  const edit = [from && element("del", {}, from), from && to && " → ", to && element("ins", {}, to)];
  const name = element("span", { class: "note" }, `(${spaced(step.kind)}) `);
  const effect = YIELDS[step.yields] ? `: the next sentence ${YIELDS[step.yields]}` : "";
  const lines = Object.hasOwn(WHOLE_STEPS, step.kind)
    ? [[WHOLE_STEPS[step.kind], effect, " ", name, result]]
    : [[...edit, `: ${RELATIONS[step.relation] ?? spaced(step.relation)} `, name, result], [...place(step, spoken), effect]];
  return element("div", { class: `step ${kind}` }, ...lines.map((line) => element("p", {}, ...line)), step.note && note(capitalised(step.note)));
}

function linkLines({ text, sentences }, name, changes) {
  let start = 0;
  const lines = sentences.flatMap((record) => {
    start = Math.max(start, text.indexOf(record.text, start));
    return [sentenceLine(record, wordsIn(record, changes, text, start)), record.error ? note(`Not analysed: ${record.error}`) : ""];
  });
  return element("div", { class: "link" }, element("a", { class: "note", href: query({ text }), title: "See its tree" }, name), ...lines);
}

function chainList({ links, proof, spoken }) {
  return element("ol", {}, ...links.map((link, index) => {
    const name = !index ? "Premise" : index === links.length - 1 ? "Hypothesis" : `Step ${index}`;
    const changes = index ? difference(links[index - 1].text, link.text)[1] : [];
    return element("li", {}, linkLines(link, name, changes), proof[index] ? stepBlock(proof[index], spoken) : "");
  }));
}

function meaning({ prediction, guess, proof, links }) {
  const error = links.flatMap((link) => link.sentences).find((record) => record.error)?.error;
  if (!proof.length && prediction === "entailment") return "The two sentences have the same words.";
  if (prediction !== "unknown") return VERDICTS[prediction] ?? "";
  return (error ? `A sentence could not be analysed (${error}).` : VERDICTS.unknown) + (guess ? ` The guess is ${guess}.` : "");
}

function datasetLine({ label, file, stored }) {
  const source = stored ? "This is the proof stored with it." : "The proof below is monogen’s own.";
  return element("p", { id: "own-label" }, `The label in ${file} is `, labelBadge(label), `. ${source}`);
}

views.proof = {
  async show({ premise = "", hypothesis = "", row = "" }) {
    if (!premise.trim() || !hypothesis.trim()) {
      return byId("verdict").replaceChildren(note("Enter two sentences to see whether the first entails or contradicts the second."));
    }
    const verdict = await ask("proof", { premise, hypothesis, row });
    byId("verdict").replaceChildren(element(
      "div", { class: "card padded" },
      element("h2", {}, capitalised(verdict.prediction)),
      element("p", {}, meaning(verdict)),
      verdict.label ? datasetLine(verdict) : "",
      chainList(verdict),
    ));
    pointAt(null);
  },
  clear: () => byId("verdict").replaceChildren(),
};

byId("swap").onclick = () => {
  const { premise, hypothesis } = proofFields;
  [premise.value, hypothesis.value] = [hypothesis.value, premise.value];
  changed();
};
