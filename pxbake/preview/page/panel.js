// The panel: the thing's name and colours, undo, and its controls.

import { byId, element } from "./dom.js";
import { edit, redo, reset, resetAll, undo } from "./edits.js";
import { answer, state, watch, work } from "./state.js";
import { widget } from "./widgets.js";

let rows = [];

export function startPanel() {
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("reset").onclick = resetAll;
  watch(() => [state.picked, state.things], showName);
  watch(
    () => [answer().facts?.description],
    (text) => (byId("description").textContent = text ?? ""),
  );
  watch(() => [JSON.stringify(answer().ramps)], showRamps);
  watch(() => [JSON.stringify(answer().remarks)], showRemarks);
  watch(() => [state.picked, JSON.stringify(answer().controls)], build);
  watch(() => [work().edits], showValues);
  watch(() => [rows, JSON.stringify(answer().idle)], showIdle);
  watch(() => [work()], showButtons);
}

function showName(id, things) {
  const name =
    things.find((thing) => thing.id === id)?.name ??
    id
      .split("/")
      .at(-1)
      .replace(/\.txt$/, "");
  byId("name").textContent = name;
  document.title = `${name} · pxbake`;
}

function showRamps() {
  const swatch = (color) => {
    const span = element("span", { title: color });
    span.style.background = color;
    return span;
  };
  byId("ramps").replaceChildren(...(answer().ramps ?? []).map((ramp) => element("div", {}, ...ramp.map(swatch))));
}

function showRemarks() {
  byId("remarks").replaceChildren(...(answer().remarks ?? []).map((text) => element("li", {}, text)));
}

function showButtons({ edits, past, future }) {
  byId("undo").disabled = !past.length;
  byId("redo").disabled = !future.length;
  byId("reset").disabled = !Object.keys(edits).length;
}

function build() {
  rows = (answer().controls ?? []).map(controlRow);
  const groups = Map.groupBy(rows, ({ control }) => control.group);
  const section = ([group, members]) =>
    element("section", {}, element("h3", {}, group), ...members.map(({ row }) => row));
  byId("controls").replaceChildren(...[...groups].map(section));
  showValues();
}

function controlRow(control) {
  const made = widget(control, (value, gesture) => edit({ [control.key]: value }, gesture));
  const revert = element(
    "button",
    { className: "revert", onclick: () => reset([control.key]) },
    "↺ ",
    element("span", {}, control.value),
  );
  revert.title = revert.ariaLabel = `Reset ${control.label} to the file's ${control.value}`;
  made.row.append(revert);
  if (control.key === "seed") {
    made.title.append(element("button", { id: "new-seed", title: "Another seed (N)", onclick: newSeed }, "New"));
  }
  return { ...made, control };
}

export function newSeed() {
  if ("seed" in work().seen) edit({ seed: 2 + Math.floor(Math.random() * 998) });
}

function showIdle() {
  for (const { control, row, note } of rows) {
    const why = answer().idle?.[control.key];
    note.textContent = why ? `changes nothing: ${why}` : control.note;
    row.classList.toggle("idle", Boolean(why));
  }
}

function showValues() {
  const { edits } = work();
  for (const { control, row, show } of rows) {
    show(edits[control.key] ?? control.value);
    row.classList.toggle("edited", control.key in edits);
  }
}
