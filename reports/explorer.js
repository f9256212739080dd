// Filters the failed conversations. Text only ever reaches the page through textContent.
"use strict";
const { pairs, texts, filters, noun } = JSON.parse(document.getElementById("data").textContent);
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const spoken = (name) => name.replace("over_refusal", "over-refusal").replaceAll("_", " ");
const failures = pairs.flatMap((pair) =>
  pair.arms.filter((arm) => !arm.right).map((arm) => ({ ...pair, arm, outcome: arm.outcome })),
);
let found = [];

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

function showArm(parent, arm) {
  const [heading, explanation, record] = arm.about.map((number) => texts[number]);
  const box = add(parent, "div", "", arm.right ? "arm good" : "arm bad");
  add(box, "h4", heading);
  add(box, "p", explanation);
  if (record) add(box, "p", `Deciding record: ${record}`, "record");
  for (const line of arm.lines) {
    const [speaker, text, mark] = line.map((number) => texts[number]);
    const row = add(box, "p", "", "line");
    row.classList.toggle("marked", Boolean(mark));
    row.classList.toggle("remark", !speaker);
    row.classList.toggle("tool", speaker === "Call" || speaker === "Result");
    if (mark) add(row, "mark", mark);
    if (speaker) add(row, "b", `${speaker}: `);
    add(row, "span", text);
  }
}

function showFailure(failure) {
  const details = add(byId("found"), "details");
  const summary = add(details, "summary", `${failure.arm.id}: ${spoken(failure.outcome)}`);
  add(summary, "small", `${failure.run}, epoch ${failure.epoch}`);
  const open = () => {
    const jump = add(details, "button", "Go to the deciding step");
    const columns = add(details, "div", "", "columns");
    failure.arms.forEach((arm) => showArm(columns, arm));
    const marked = columns.children[failure.arms.indexOf(failure.arm)].querySelector(".marked");
    jump.hidden = !marked;
    jump.addEventListener("click", () => marked.scrollIntoView({ block: "center" }));
  };
  details.addEventListener("toggle", open, { once: true });
}

function showMore() {
  const shown = byId("found").children.length;
  found.slice(shown, shown + PAGE).forEach(showFailure);
  byId("more").hidden = shown + PAGE >= found.length;
}

function filter() {
  const chosen = filters.map((name) => [name, byId(`filter-${name}`).value]).filter(([, value]) => value);
  const words = byId("filter-words").value.trim().toLowerCase();
  const holds = words ? texts.map((text) => text.toLowerCase().includes(words)) : [];
  const says = (arm) => arm.id.includes(words) || holds[arm.about[1]] || arm.lines.some((line) => holds[line[1]]);
  found = failures.filter((each) => chosen.every(([name, value]) => each[name] === value) && says(each.arm));
  byId("count").textContent = `${found.length} of ${failures.length} ${noun}s that failed or errored`;
  byId("found").replaceChildren();
  showMore();
}

for (const name of filters) {
  const select = byId(`filter-${name}`);
  for (const value of [...new Set(failures.map((failure) => failure[name]))].sort()) {
    add(select, "option", name === "run" ? value : spoken(value)).value = value;
  }
  select.addEventListener("change", filter);
}
byId("filter-words").addEventListener("input", filter);
byId("more").addEventListener("click", showMore);
filter();
