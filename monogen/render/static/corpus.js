
const PAGE = 50;
const ALL_TREES_UP_TO = 20;
const filters = byId("filters").elements;
const records = Array.from(byId("data").children, (script) => JSON.parse(script.textContent));
const fold = (text) => text.toLowerCase().replaceAll("’", "'");
let matches = [];

byId("data").remove();
for (const record of records) record.folded = fold(record.text);

// The words to highlight if the sentence passes the filters, else null.
function match(record, terms, { polarity, operator, depth }) {
  const isNamed = terms.length === 1 && fold(record.id) === terms[0];
  if (!isNamed && !terms.every((term) => record.folded.includes(term))) return null;
  const byMark = polarity || operator || depth, byText = terms.length && !isNamed;
  if (!byMark && !byText) return record.found;
  const found = record.words.flatMap(([text, markIndex], index) => {
    const mark = record.marks[markIndex];
    const passes = mark && (!polarity || mark.polarity === polarity) && mark.depth >= depth
      && (!operator || mark.operators.includes(operator))
      && (!byText || terms.some((term) => fold(text).includes(term)));
    return passes ? [index] : [];
  });
  return found.length || !byMark ? found : null;
}

function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

function saveButton(markup, name) {
  const button = element("button", {}, "Save as SVG");
  button.onclick = () => {
    const href = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
    element("a", { href, download: `${name}.svg` }).click();
  };
  return button;
}

function row({ record, found }) {
  const button = element("button", { "aria-expanded": false }, "Tree");
  const figure = element("div", { class: "figure", hidden: "" });
  button.onclick = async () => {
    figure.hidden = !figure.hidden;
    button.setAttribute("aria-expanded", !figure.hidden);
    if (figure.firstChild) return;
    const markup = await unpack(record.tree);
    figure.replaceChildren(treePicture(markup), saveButton(markup, record.id));
  };
  if (filters.trees.checked) button.onclick();
  const id = element("span", { class: "note", title: record.id }, record.id.replace(/^.{2,}(.{26})$/u, "…$1"));
  return element("li", {}, element("div", { class: "row" }, sentenceLine(record, found), id, button), figure);
}

function showMore() {
  const shown = byId("sentences").children.length, rows = matches.slice(shown, shown + PAGE).map(row);
  byId("sentences").append(...rows);
  byId("more").hidden = shown + PAGE >= matches.length;
  return rows;
}

function search() {
  const terms = fold(filters.search.value).split(/\s+/).filter(Boolean);
  const wanted = { polarity: filters.polarity.value, operator: filters.operator.value, depth: +filters.depth.value };
  matches = records.map((record) => ({ record, found: match(record, terms, wanted) })).filter(({ found }) => found);
  const all = plural(records.length, "sentence");
  const count = matches.length === records.length ? all : `${matches.length.toLocaleString("en")} of ${all}`;
  byId("count").textContent = `${count}. Point at a word to see why it has its mark.`;
  byId("sentences").replaceChildren();
  pointAt(null);
  showMore();
}

const operators = new Set(records.flatMap((record) => record.marks.flatMap((mark) => mark.operators)));
for (const name of [...operators].sort()) filters.operator.append(element("option", { value: name }, name));
filters.trees.checked = records.length <= ALL_TREES_UP_TO;
byId("filters").oninput = () => (search(), scrollTo(0, 0));
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = () => showMore()[0]?.querySelector("button").focus();
search();
