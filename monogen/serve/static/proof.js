"use strict";

const VERDICTS = {
  entailment: "If the premise is true, the hypothesis must be true.",
  contradiction: "If the premise is true, the hypothesis must be false.",
  neutral: "By these steps, the premise leaves the hypothesis open.",
};
// How a sentence stands to the premise.
const STANDINGS = {
  true: ["must be true", "holds"],
  false: ["must be false", "contradicts"],
  open: ["left open", ""],
  unknown: ["cannot tell", ""],
};
const GUIDE = "Suppose that the premise is true. Each step changes the sentence a little, and the tag says what is then known "
  + "of the new sentence. New words are bold.";
const proofFields = formOf("proof").elements;

function stepBlock({ edit, effect, assumption }, { standing }) {
  const text = element("p", {}, `${capitalised(edit)}. ${capitalised(effect)}.`);
  return element("div", { class: `step to-${standing}` }, text, assumption && note(`Assumed: ${assumption.replace(/^if /, "")}.`));
}

// No arrows: they say what keeps a true sentence true, and so mislead on a false one.
function linkLine({ text }, name, tag, changes) {
  const heading = element("a", { class: "note", href: query({ text }), title: "See its tree" }, name);
  return element("div", { class: "link" }, heading, tag, element("p", { class: "sentence" }, ...decorated(text, { strong: changes })));
}

function chainList({ links, steps }) {
  return element("ol", {}, ...links.map((link, index) => {
    const name = !index ? "Premise" : index === links.length - 1 ? "Hypothesis" : `Step ${index}`;
    const tag = index ? badge(...STANDINGS[link.standing]) : badge("taken as true", "holds");
    const changes = index ? difference(links[index - 1].text, link.text)[1] : [];
    return element("li", {}, linkLine(link, name, tag, changes), steps[index] ? stepBlock(steps[index], links[index + 1]) : "");
  }));
}

function meaning({ verdict, refused, guess, steps, error }) {
  if (verdict !== "unknown") return steps.length ? VERDICTS[verdict] : "The two sentences have the same words.";
  const cause = error ? `A sentence could not be analysed (${error}).`
    : !steps.length ? "monogen found no steps from the premise to the hypothesis."
    : refused ? "Each step can be judged alone, but monogen is not sure of them together."
    : "A step could not be judged.";
  return cause + (guess ? ` The guess is ${guess}.` : "");
}

function datasetLine({ verdict, label, agrees, file, stored }) {
  const source = stored ? "This is the proof stored with the pair." : "The proof below is monogen’s own.";
  if (label === "unlabelled") return element("p", { id: "own-label" }, `The pair has no label in ${file}. ${source}`);
  const differs = !agrees && verdict !== "unknown";
  const comparison = agrees ? ", and the proof agrees" : differs ? `, but the proof gives ${verdict}` : ", which the proof neither confirms nor disputes";
  return element("p", { id: "own-label", class: differs ? "fault" : "" }, `The label in ${file} is `, labelBadge(label), `${comparison}. ${source}`);
}

views.proof = {
  async show({ premise = "", hypothesis = "", row = "" }) {
    if (!premise.trim() || !hypothesis.trim()) {
      return byId("verdict").replaceChildren(note("Enter two sentences to see whether the first entails or contradicts the second."));
    }
    const proof = await ask("proof", { premise, hypothesis, row });
    if (proof.file) shelf.opened = row - 1;
    byId("verdict").replaceChildren(element(
      "div", { class: "card padded" },
      element("h2", {}, capitalised(proof.verdict)),
      element("p", {}, meaning(proof)),
      proof.label ? datasetLine(proof) : "",
      proof.steps.length ? note(GUIDE) : "",
      chainList(proof),
    ));
  },
  clear: () => byId("verdict").replaceChildren(),
};

byId("swap").onclick = () => {
  const { premise, hypothesis } = proofFields;
  [premise.value, hypothesis.value] = [hypothesis.value, premise.value];
  changed();
};
