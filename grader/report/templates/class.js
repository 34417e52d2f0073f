// Sorts and filters the students. Only a page of rows is laid out, so thousands stay quick.
const PAGE = 100;
const byId = (id) => document.getElementById(id);
const body = document.querySelector("#students tbody");
const headers = [...document.querySelectorAll("#students th")];
const rows = [...body.rows].map((element) => ({
  element,
  cells: [...element.cells].map((cell) => cell.textContent),
  groups: element.dataset.groups.split(" "),
}));
let group = null;
let limit = PAGE;

function show() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const chosen = rows.filter(({ cells, groups }) => {
    const text = `${cells[0]} ${cells[2]}`.toLowerCase();
    return (group === null || groups.includes(group)) && words.every((w) => text.includes(w));
  });
  const visible = chosen.slice(0, limit).map(({ element }) => element);
  visible.forEach((element) => (element.hidden = false));
  body.replaceChildren(...visible);
  byId("count").textContent = `${chosen.length} of ${rows.length}`;
  byId("more").hidden = chosen.length <= limit;
  byId("everyone").hidden = group === null;
}

function sortBy(column) {
  const sign = headers[column].ariaSort === "ascending" ? -1 : 1;
  headers.forEach((header) => header.removeAttribute("aria-sort"));
  headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
  const points = (text) => (isNaN(text) ? -1 : Number(text));
  const isText = column === 0 || column === 2;
  const compare = isText ? new Intl.Collator([], { numeric: true }).compare : (a, b) => points(a) - points(b);
  rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
  show();
}

function choose(chosen) {
  [group, limit, byId("filter").value] = [chosen, PAGE, ""];
  show();
}

headers.forEach((header, column) => (header.onclick = () => sortBy(column)));
document.querySelectorAll("[data-group]").forEach((a) => (a.onclick = () => choose(a.dataset.group)));
byId("everyone").onclick = () => choose(null);
byId("filter").oninput = show;
byId("more").onclick = () => { limit *= 5; show(); };
show();
