"use strict";

const ALL_TREES_UP_TO = 3; // sentences
const YIELDS_DELAY = 250; // milliseconds after the last key: drawing comes first
const EDITS_SHOWN = 3; // in each direction, until the rest are asked for
const CONTEXT = 6; // words on either side of an edit
const sentenceFields = formOf("sentence").elements;
let drawn = null, yieldsTimer = null, opener = null;

function objectionText({ name, reason, words }) {
  return `${capitalised(spaced(name))}${words ? ` at “${words}”` : ""}${reason ? `: ${reason}` : ""}`;
}

function sentenceCard(record, sentence, values, isOpen) {
  const tree = treePicture(record.tree), toggle = element("button", { "aria-expanded": isOpen }, "Tree");
  tree.hidden = !isOpen;
  toggle.onclick = () => {
    tree.hidden = !tree.hidden;
    toggle.setAttribute("aria-expanded", !tree.hidden);
  };
  const link = (name, file) => element("a", { class: "button", download: file, href: `/${file}${query({ ...values, sentence })}` }, `Export ${name}`);
  const tools = element("div", { class: "tools" }, element("span", { class: "note yield" }), toggle, link("SVG", "tree.svg"), link("LaTeX", "tree.tex"));
  return element("div", { class: "card", "data-sentence": sentence }, sentenceLine(record), tools, tree, element("div", { class: "edits claims" }));
}

function claimLines(claims) {
  const items = claims.map(({ source, text, proof }) => (proof.length
    ? element("li", {}, proofLink({ premise: source.text, hypothesis: text }, text), badge(spaced(proof[0].kind)))
    : element("li", {}, element("span", {}, text), badge("the whole sentence"))));
  return items.length ? [element("h3", {}, "Claims"), element("ul", {}, ...items)] : [];
}

async function showYields(text) {
  const places = [...byId("drawing").querySelectorAll(".yield")];
  const yields = await ask("yields", { text }).catch((error) => error);
  if (!places[0]?.isConnected) return;
  if (yields instanceof Error) return void (byId("summary").textContent = capitalised(yields.message));
  yields.forEach(({ pairs, objections }, index) => places[index].replaceChildren(
    pairs ? badge(`Offers ${plural(pairs, "pair")}`, "holds") : badge("No pairs"), " ", objections.map(objectionText).join(". "),
  ));
  byId("drawing").querySelectorAll(".claims").forEach((list, index) => list.replaceChildren(...claimLines(yields[index].claims)));
  const fruitful = yields.filter(({ pairs }) => pairs).length;
  byId("summary").textContent = yields.length > 1 ? `Pairs come from ${fruitful} of ${yields.length} sentences.` : "";
  chosenItem()?.scrollIntoView({ block: "nearest" }); // these lines may have pushed it under the card
}

async function drawTrees(text, senses) {
  const values = { text, ...(senses && { senses }) }, width = byId("drawing").clientWidth - 2;
  if (drawn === query({ ...values, width })) return;
  const records = await ask("sentences", { ...values, width });
  drawn = query({ ...values, width });
  const isOpen = records.length <= ALL_TREES_UP_TO;
  byId("drawing").replaceChildren(...records.map((record, index) => sentenceCard(record, index, values, isOpen)));
  for (const item of byId("drawing").querySelectorAll("[data-span]")) item.setAttribute("role", "button");
  byId("summary").textContent = "";
  pointAt(null);
  clearTimeout(yieldsTimer);
  yieldsTimer = setTimeout(showYields, YIELDS_DELAY, text);
}

// The words around a change: the new ones marked, and those that are only deleted struck out.
function editWords(sentence, result) {
  const [removed, added] = difference(sentence, result);
  const size = (ranges) => ranges.reduce((sum, [start, end]) => sum + end - start, 0);
  const isDeletion = removed.length && size(added) <= "an".length && size(removed) > size(added) + 1;
  const [text, tag, ranges] = isDeletion ? [sentence, "del", removed] : [result, "ins", added];
  if (!ranges.length) return [text];
  const [start, end] = [ranges[0][0], ranges.at(-1)[1]];
  const before = text.slice(0, start).replace(new RegExp(`^(?:\\S+ ){2,}(?=(?:\\S+ ){${CONTEXT}}$)`), "… ");
  const after = text.slice(end).replace(new RegExp(`^((?: \\S+){${CONTEXT}})(?: \\S+){2,}$`), "$1 …");
  return [before, ...decorated(text.slice(start, end), { [tag]: ranges.map((range) => range.map((at) => at - start)) }), after];
}

function editList(relation, { edits, sentence }) {
  // Each kind has its turn before any has a second.
  const own = edits.filter((edit) => edit.relation === relation);
  const turn = (edit) => own.filter(({ kind }) => kind === edit.kind).indexOf(edit);
  const items = own.toSorted((one, other) => turn(one) - turn(other)).map(({ kind, result, entailed }) => {
    const link = proofLink({ premise: sentence, hypothesis: result }, ...editWords(sentence, result));
    link.title = `${spaced(kind)}: ${result}`;
    return element("li", {}, link, entailed ? badge("✓ entailed", "holds") : badge("not entailed"));
  });
  const [first, rest] = [items.slice(0, EDITS_SHOWN), items.slice(EDITS_SHOWN)];
  return element(
    "div", { class: "edits" },
    element("h3", {}, capitalised(spaced(relation))),
    first.length ? element("ul", {}, ...first) : note("monogen knows no safe edit in this direction."),
    rest.length ? element("details", {}, element("summary", { class: "note" }, `${rest.length} more`), element("ul", {}, ...rest)) : "",
  );
}

function senseLines({ name, gloss, above, below }) {
  const kinds = [["Above it", above], ["Below it", below]].filter(([, words]) => words.length);
  return [
    element("p", {}, element("b", {}, name), ` ${gloss}`),
    ...kinds.map(([heading, words]) => note(`${heading} in WordNet: ${words.join(", ")}`)),
  ];
}

function phraseCard(phrase) {
  const close = element("button", { class: "close" }, "Close");
  close.onclick = closePhrase;
  const objections = phrase.objections.map((objection) => element("p", {}, objectionText(objection)));
  return element(
    "div", { class: "card padded" }, close,
    element("h2", {}, phrase.text, " ", arrow(phrase.polarity), element("span", { class: "note" }, phrase.category)),
    element("p", {}, phrase.why),
    ...(phrase.edits.length ? ["more_general", "more_specific"].map((relation) => editList(relation, phrase)) : []),
    objections.length ? element("div", { class: "edits objections" }, element("h3", {}, "Objections"), ...objections) : "",
    phrase.sense ? element("div", { class: "edits" }, element("h3", {}, "Sense"), ...senseLines(phrase.sense)) : "",
  );
}

const sentenceOf = (item) => item.closest("[data-sentence]").dataset.sentence;

async function showPhrase(text, sentence, span) {
  for (const item of byId("drawing").querySelectorAll("[data-span]")) {
    item.classList.toggle("chosen", item.dataset.span === span && sentenceOf(item) === sentence);
  }
  if (!span) {
    return byId("phrase").replaceChildren(note("Point at a word or phrase to see why it has its mark. "
      + "Click it, or reach it with Tab and the arrow keys and press Enter, to see what follows."));
  }
  const [start, end] = span.split(" ");
  if (!byId("phrase").querySelector(".card")) byId("phrase").replaceChildren(note("Looking it up…"));
  byId("phrase").replaceChildren(await ask("phrase", { text, sentence, start, end }).then(phraseCard, (error) => note(error.message)));
  chosenItem()?.scrollIntoView({ block: "nearest" });
}

// A word stands both in the line and in the tree: this is the one that the user chose.
const chosenItem = () => (opener?.isConnected && opener.matches(".chosen") ? opener : byId("drawing").querySelector(".chosen"));

function choose(item) {
  opener = item;
  sentenceFields.span.value = item?.dataset.span ?? "";
  sentenceFields.sentence.value = (item && +sentenceOf(item)) || "";
  changed();
}

function closePhrase() {
  if (!sentenceFields.span.value) return;
  if (byId("phrase").contains(document.activeElement)) chosenItem()?.focus({ preventScroll: true });
  choose(null);
}

views.sentence = {
  async show({ text = "", senses, sentence = "0", span }) {
    byId("examples").hidden = Boolean(text.trim());
    if (!text.trim()) return this.clear();
    byId("tools").hidden = false;
    await drawTrees(text, senses);
    await showPhrase(text, sentence, span);
  },
  clear() {
    drawn = null;
    clearTimeout(yieldsTimer);
    byId("tools").hidden = true;
    for (const id of ["drawing", "phrase"]) byId(id).replaceChildren();
  },
};

sentenceFields.text.oninput = () => void (sentenceFields.span.value = sentenceFields.sentence.value = "");
byId("drawing").onclick = ({ target }) => target.closest(".tools, .claims") || choose(target.closest("[data-span]"));
byId("drawing").onkeydown = (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.dataset.span) return;
  event.preventDefault();
  choose(event.target);
};
document.addEventListener("keydown", (event) => event.key === "Escape" && current === "sentence" && closePhrase());
byId("copy-link").onclick = async () => {
  const copied = navigator.clipboard.writeText(location.href);
  byId("copy-link").textContent = await copied.then(() => "Copied", () => "Copy it from the address bar");
};
addEventListener("resize", () => current === "sentence" && refresh());
