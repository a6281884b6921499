"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const share = (part, whole) => (whole ? (part / whole).toFixed(2) : "–");
const sum = (values) => values.reduce((a, b) => a + b, 0);

// Strings only ever become text nodes, so nothing in the corpus can act as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child || child === 0) element.append(child);
  return element;
}
function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}
function addTo(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}
const card = (title, ...children) => make("div", { className: "card" }, make("h3", {}, title), ...children);
const note = (text) => make("p", { className: "note" }, text);
const chips = (names) => make("div", { className: "chips" }, names.map(link));

function table(headers, rows) {
  const isNumber = (cell) => typeof cell === "number" || /^[\d.–]+$/.test(cell);
  const cell = (value, at) =>
    value instanceof HTMLTableCellElement
      ? value
      : make("td", { className: at && isNumber(value) ? "number" : "" }, typeof value === "number" ? number(value) : value);
  const body = rows.map((row) => make("tr", {}, row.map(cell)));
  const head = headers.map((name, at) => make("th", { className: body[0]?.children[at].className ?? "" }, name));
  return make("table", {}, make("tr", {}, head), body);
}

// A long list grows as the reader asks for more.
function paged(items, draw, size) {
  const box = make("div");
  const more = make("button", { onclick: extend });
  let shown = 0;
  function extend() {
    more.remove();
    box.append(...items.slice(shown, shown + size).map(draw));
    shown += size;
    size *= 2;
    more.textContent = `${number(items.length - shown)} more…`;
    if (shown < items.length) box.append(more);
  }
  extend();
  return box;
}

const terms = new Map();
for (const [term, n, neighbours, variants] of data.terms) {
  terms.set(term, { n, neighbours: neighbours ? neighbours.split("\t") : [], variants: variants ? variants.split("\t") : [] });
}
const relationsOf = new Map();
const children = new Map();
const hasParent = new Set();
for (const [x, y, name, score, origin, inferred, inTaxonomy, sentence, place] of data.relations) {
  const relation = { x, y, name, score, origin, inferred, sentence, place };
  addTo(relationsOf, x, relation);
  addTo(relationsOf, y, relation);
  if (inTaxonomy) {
    addTo(children, y, x);
    hasParent.add(x);
  }
}

function link(term) {
  return terms.has(term) ? make("button", { onclick: () => showTerm(term) }, term) : make("span", {}, term);
}

function highlighted(sentence, names) {
  const forms = names.flatMap((name) => [name, ...(terms.get(name)?.variants ?? [])]).sort((a, b) => b.length - a.length);
  const escaped = forms.map((form) => form.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/[ -]/g, "[ -]*"));
  const letter = "[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}]";
  const pattern = new RegExp(`(?<!${letter})(${escaped.join("|")})(?!${letter})`, "iu");
  return sentence.split(pattern).map((part, at) => (at % 2 ? make("mark", {}, part) : part));
}

// For each relation, the heading at its x and the one at its y.
const HEADINGS = new Map(Object.entries(data.headings));

function relationRow(term, relation) {
  const { x, y, score, origin, inferred, sentence, place } = relation;
  const standing = origin === "label" ? "accepted" : score.toFixed(2) + (inferred ? ", inferred" : "");
  return make(
    "div",
    { className: "relation" },
    make("div", {}, link(x === term ? y : x), make("small", {}, standing)),
    sentence ? make("div", {}, highlighted(sentence, [x, y]), make("small", {}, place)) : make("small", {}, "No sentence holds both."),
  );
}

function showTerm(term, { scroll = true } = {}) {
  const { n, neighbours, variants } = terms.get(term);
  const groups = new Map([...HEADINGS.values()].flat().map((heading) => [heading, []]));
  for (const relation of relationsOf.get(term) ?? []) {
    const headings = HEADINGS.get(relation.name) ?? [relation.name, `Is the ${relation.name} of`];
    addTo(groups, headings[relation.x === term ? 0 : 1], relation);
  }
  const lists = [...groups].filter(([, own]) => own.length).flatMap(([heading, own]) => [
    make("h3", {}, `${heading} (${number(own.length)})`),
    paged(own.sort((a, b) => a.inferred - b.inferred || b.score - a.score), (relation) => relationRow(term, relation), 4),
  ]);
  const written = variants.length ? `, also as ${variants.slice(0, 4).join(", ")}` : "";
  byId("term").replaceChildren(
    make("h2", {}, term, " ", make("small", {}, make("small", {}, `${number(n)} uses${written}`))),
    ...(neighbours.length ? [make("h3", {}, "Similar terms"), chips(neighbours)] : []),
    ...(lists.length ? lists : [note("No relation was found for this term.")]),
  );
  byId("term").scrollTop = 0;
  byId("matches").hidden = true;
  if (scroll) byId("term").scrollIntoView({ block: "nearest" });
}

const size = (term) => children.get(term)?.length ?? 0;
const bySize = (names) => [...names].sort((a, b) => size(b) - size(a) || a.localeCompare(b));

function branch(term) {
  if (!size(term)) return make("div", { className: "leaf" }, link(term));
  const details = make("details", {}, make("summary", {}, link(term), " ", make("small", {}, number(size(term)))));
  details.addEventListener("toggle", () => details.append(paged(bySize(children.get(term)), branch, 25)), { once: true });
  return details;
}

function search() {
  const query = byId("search").value.trim().toLowerCase().normalize("NFC");
  const ranked = [[], [], []];
  for (const [term, { variants }] of query ? terms : []) {
    const lower = term.toLowerCase();
    const at = lower.indexOf(query);
    if (lower === query || variants.includes(query)) ranked[0].push(term);
    else if (at >= 0) ranked[at ? 2 : 1].push(term);
  }
  const found = ranked.flat().slice(0, 10);
  byId("matches").replaceChildren(...(found.length ? found.map(link) : [make("small", {}, "No such term")]));
  byId("matches").hidden = !query;
  return found;
}

function histogram([name, bins]) {
  const top = Math.log1p(Math.max(...bins.map((bin) => bin[3])));
  const columns = [];
  for (let low = 1; low <= bins.at(-1)[1]; low *= 2) {
    const n = bins.find((bin) => bin[1] === low)?.[3] ?? 0;
    const title = `${number(low)} to ${number(2 * low - 1)}: ${number(n)}`;
    columns.push(styled(make("div", { title }), { height: `${(100 * Math.log1p(n)) / top}%` }));
  }
  const axis = make("div", { className: "axis" }, ["1", number(bins.at(-1)[2])].map((text) => make("span", {}, text)));
  const scale = make("small", {}, `Both scales are logarithmic. The tallest bar is ${number(Math.round(Math.expm1(top)))}.`);
  return card(name, make("div", { className: "columns" }, columns), axis, scale);
}

function evaluation([title, cells]) {
  const names = [...new Set(cells.flatMap(([gold, guess]) => [gold, guess]))].sort();
  const count = (test) => sum(cells.filter(([gold, guess]) => test(gold, guess)).map((cell) => cell[2]));
  const confusion = names.map((name) => [
    name,
    ...names.map((other) => {
      const n = count((gold, guess) => gold === name && guess === other);
      const strength = Math.round((45 * n) / Math.max(1, count((gold) => gold === name)));
      return styled(make("td", { className: "number" }, number(n)), { background: `color-mix(in srgb, var(--accent) ${strength}%, transparent)` });
    }),
  ]);
  const scores = names.map((name) => {
    const hits = count((gold, guess) => gold === name && guess === name);
    const [support, found] = [count((gold) => gold === name), count((_, guess) => guess === name)];
    return [name, share(hits, found), share(hits, support), share(2 * hits, support + found), support];
  });
  return [
    card(title, table(["Relation", "Precision", "Recall", "F1", "Pairs"], scores)),
    card("Confusion matrix: the right relation, and the model's across", table(["", ...names], confusion)),
  ];
}

function corpusCards() {
  const top = Math.log1p(Math.max(...data.funnel.map((step) => step[1])));
  const meter = (n) => make("td", { className: "meter" }, styled(make("div"), { width: `${(100 * Math.log1p(n)) / top}%` }));
  return [
    card("The pipeline's funnel", table(["Step", "Count", "Log scale"], data.funnel.map(([what, n]) => [what, n, meter(n)]))),
    card(
      "Relations",
      table(["Relation", "Stated", "Inferred"], data.kinds),
      make("h3", {}, "Leading multiword terms"),
      chips(data.phrases.map(([term]) => term)),
    ),
    card("Files", table(["File", "Sentences"], data.sources)),
    card("Skipped files", data.skipped.length ? table(["File", "Reason"], data.skipped) : note("None.")),
    card("Left out of files", data.omissions.length ? table(["File", "What"], data.omissions) : note("Nothing.")),
  ];
}

function draw() {
  const { summary } = data;
  document.title = `${data.title}: terms and relations`;
  byId("title").textContent = data.title;
  byId("cut").hidden = !data.isCut;
  const figures = { files: "files", sentences: "sentences", tokens: "tokens", thesaurus_terms: "thesaurus terms", relations: "relations", taxonomy_edges: "taxonomy edges" };
  for (const [key, label] of Object.entries(figures)) {
    byId("figures").append(make("div", { className: "card" }, make("b", {}, number(summary[key])), make("small", {}, label)));
  }

  const roots = bySize([...children.keys()].filter((term) => !hasParent.has(term)));
  byId("taxonomy").append(roots.length ? paged(roots, branch, 40) : note("No is-a relation was found."));
  byId("taxonomy").querySelector("details")?.toggleAttribute("open", size(roots[0]) <= 12);
  const first = bySize(children.keys())[0] ?? data.terms[0]?.[0];
  if (first) showTerm(first, { scroll: false });
  byId("search").addEventListener("input", search);
  byId("search").addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && search().length) showTerm(search()[0]);
    if (key === "Escape") byId("matches").hidden = true;
  });

  byId("corpus-cards").append(...corpusCards());
  const histograms = new Map();
  for (const bin of data.histograms) addTo(histograms, bin[0], bin);
  byId("histograms").append(...[...histograms].map(histogram));

  const reviewed = data.precision.map(([name, n, accepted, precision, expected]) => [name, n, accepted, precision.toFixed(2), expected?.toFixed(2) ?? "–"]);
  const evaluations = [
    ...data.evaluations.flatMap(evaluation),
    ...(reviewed.length ? [card("Precision by the review", table(["Relation", "Reviewed", "Accepted", "Precision", "Mean score"], reviewed))] : []),
  ];
  const hint = "Nothing has been evaluated. Review some relations (relsim export review), or give labelled pairs (relsim report --evaluate FILE).";
  byId("evaluations").append(...(evaluations.length ? evaluations : [note(hint)]));

  const clusters = data.clusters.map(([n, patterns, pairs]) =>
    card(`${number(n)} pairs`, make("p", {}, pairs), (patterns ?? "").split(" | ").map((pattern) => make("code", {}, pattern))),
  );
  byId("cluster-cards").append(...(clusters.length ? clusters : [note("No cluster was found.")]));
}

draw();
