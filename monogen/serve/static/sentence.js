"use strict";

const sentenceFields = formOf("sentence").elements;
let drawn = null;

async function drawTree(text, senses) {
  const values = { text, ...(senses && { senses }) }, width = byId("sentence").clientWidth - 2;
  if (drawn === query({ ...values, width })) return;
  const record = await ask("sentence", { ...values, width });
  drawn = query({ ...values, width });
  byId("drawing").replaceChildren(sentenceLine(record), treePicture(record.tree));
  for (const item of byId("drawing").querySelectorAll("[data-span]")) item.setAttribute("role", "button");
  byId("drawing").hidden = byId("tools").hidden = false;
  byId("export-svg").href = `/tree.svg${query({ ...values, width })}`;
  byId("export-latex").href = `/tree.tex${query(values)}`;
  pointAt(null);
}

function editList(heading, edits, text) {
  const items = edits.map((edit) => element(
    "li", {},
    proofLink(text, edit.text, ...difference(text, edit.text)[1]),
    badge(edit.entailed ? "✓ entailed" : "not entailed", edit.entailed),
  ));
  return element("div", {}, element("h3", {}, heading), items.length ? element("ul", {}, ...items) : note("monogen has no safe edit of this kind here."));
}

function senseLines({ name, gloss, above, below }) {
  const kinds = [["Above it", above], ["Below it", below]].filter(([, words]) => words.length);
  return [
    element("p", {}, element("b", {}, name), ` ${gloss}`),
    ...kinds.map(([heading, words]) => note(`${heading} in WordNet: ${words.join(", ")}`)),
  ];
}

function phraseCard(phrase, text) {
  const close = element("button", { class: "close" }, "Close");
  close.onclick = () => {
    byId("drawing").querySelector(".tree .chosen")?.focus();
    choose("");
  };
  const isUnknown = phrase.polarity === "unknown" && !phrase.general.length && !phrase.specific.length;
  return element(
    "div", { class: "card padded" }, close,
    element("h2", {}, phrase.text, " ", arrow(phrase.polarity), element("span", { class: "note" }, phrase.category)),
    element("p", {}, phrase.why),
    ...(phrase.sense ? senseLines(phrase.sense) : []),
    isUnknown ? note("The mark is unknown, so nothing is claimed about a more general or more specific sentence.")
      : element("div", { class: "edits" },
        editList("With a more general phrase", phrase.general, text), editList("With a more specific phrase", phrase.specific, text)),
  );
}

async function showPhrase(text, span) {
  for (const item of byId("drawing").querySelectorAll("[data-span]")) {
    item.classList.toggle("chosen", item.dataset.span === span);
  }
  if (!span) {
    return byId("phrase").replaceChildren(note("Point at a word or phrase to see why it has its mark. "
      + "Click it, or reach it with Tab and the arrow keys and press Enter, to see what follows."));
  }
  const [start, end] = span.split(" ");
  byId("phrase").replaceChildren(note("Looking it up…"));
  const answer = await ask("phrase", { text, start, end }).then((phrase) => phraseCard(phrase, text), (error) => note(error.message));
  byId("phrase").replaceChildren(answer);
  const chosen = byId("drawing").querySelectorAll(".chosen");
  ([...chosen].find((item) => item === document.activeElement) ?? chosen[0])?.scrollIntoView({ block: "nearest" });
}

function choose(span) {
  sentenceFields.span.value = span;
  changed();
}

views.sentence = {
  async show({ text = "", senses, span }) {
    byId("examples").hidden = Boolean(text.trim());
    if (!text.trim()) return this.clear();
    await drawTree(text, senses);
    await showPhrase(text.trim(), span);
  },
  clear() {
    drawn = null;
    byId("drawing").hidden = true;
    byId("tools").hidden = !sentenceFields.senses.checked;
    byId("phrase").replaceChildren();
  },
};

sentenceFields.text.oninput = () => void (sentenceFields.span.value = "");
byId("drawing").onclick = (event) => choose(event.target.closest("[data-span]")?.dataset.span ?? "");
byId("drawing").onkeydown = (event) => {
  if (event.key === "Escape") choose("");
  if (!["Enter", " "].includes(event.key) || !event.target.dataset.span) return;
  event.preventDefault();
  choose(event.target.dataset.span);
};
byId("copy-link").onclick = async () => {
  const copied = navigator.clipboard.writeText(location.href);
  byId("copy-link").textContent = await copied.then(() => "Copied", () => "Copy it from the address bar");
};
addEventListener("resize", () => current === "sentence" && refresh());
