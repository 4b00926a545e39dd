
const PAGE = 50;
const ALL_TREES_UP_TO = 20;
const filters = byId("filters").elements;
const records = Array.from(byId("data").children, (script) => JSON.parse(script.textContent));
let matches = [];

byId("data").remove();

// The words to highlight if the sentence passes the filters, else null.
function match(record, search, { polarity, operator, depth }) {
  if (!search.finds([record.text], record.id)) return null;
  const hits = search.rangesIn(record.text), byMark = polarity || operator || depth;
  if (!byMark) return hits.length ? wordsIn(record, hits) : record.found;
  const found = (hits.length ? wordsIn(record, hits) : [...record.words.keys()]).filter((index) => {
    const mark = record.marks[record.words[index][1]];
    return mark && (!polarity || mark.polarity === polarity) && mark.depth >= depth
      && (!operator || mark.operators.includes(operator));
  });
  return found.length ? found : null;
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

function row({ record, found, search }) {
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
  const name = record.id.replace(/^.{2,}(.{26})$/u, "…$1");
  const id = element("span", { class: "note", title: record.id }, ...decorated(name, { mark: search.rangesInId(name) }));
  return element("li", {}, element("div", { class: "row" }, sentenceLine(record, found), id, button), figure);
}

function showMore() {
  const shown = byId("sentences").children.length, rows = matches.slice(shown, shown + PAGE).map(row);
  byId("sentences").append(...rows);
  byId("more").hidden = shown + PAGE >= matches.length;
  remember();
  return rows;
}

// The history entry holds the filters, so that Back and a reload show what the controls say.
function remember() {
  const values = Object.fromEntries(new FormData(byId("filters")));
  history.replaceState({ values, shown: byId("sentences").children.length }, "");
}

function recall() {
  const { values, shown = 0 } = history.state ?? {};
  if (values) fillIn(byId("filters"), new URLSearchParams(values));
  else filters.trees.checked = records.length <= ALL_TREES_UP_TO;
  applyFilters();
  while (byId("sentences").children.length < Math.min(shown, matches.length)) showMore();
}

function applyFilters() {
  const search = searchFor(filters.search.value);
  const wanted = { polarity: filters.polarity.value, operator: filters.operator.value, depth: +filters.depth.value };
  matches = records.map((record) => ({ record, search, found: match(record, search, wanted) })).filter(({ found }) => found);
  const all = plural(records.length, "sentence");
  const count = matches.length === records.length ? all : `${matches.length.toLocaleString("en")} of ${all}`;
  byId("count").textContent = `${count}. Point at a word to see why it has its mark.`;
  byId("sentences").replaceChildren();
  pointAt(null);
  showMore();
}

const operators = new Set(records.flatMap((record) => record.marks.flatMap((mark) => mark.operators)));
for (const name of [...operators].sort()) filters.operator.append(element("option", { value: name }, name));
byId("filters").oninput = () => (applyFilters(), scrollTo(0, 0));
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = () => showMore()[0]?.querySelector("button").focus();
recall();
