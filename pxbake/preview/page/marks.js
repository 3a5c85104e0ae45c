// Over a level: the cell under the pointer with the prop that would stand on it, what is picked, the objects and zones
// that have no picture, and the cells that can't be drawn or that clash with the file.

import { drawTile } from "./cels.js";
import { byId, say } from "./dom.js";
import { placeOver } from "./stage.js";
import { answer, state, watch, work } from "./state.js";
import { brushes, cellAt, grid, isInside, level, outlineOf, pointAt, riseAt, symbol, target, tool } from "./world.js";

const NONE = [];
const faults = () => level()?.faults ?? NONE;
const pathOf = (corners) => `M${corners.join("L")}Z`;
const cellPath = (cell, on = {}) => pathOf(outlineOf(cell, riseAt(cell, on)));

function hovered() {
  const cell = level() && state.pointer && cellAt(state.pointer);
  return cell && isInside(cell) ? cell : undefined;
}

export function startMarks() {
  const trace = (id, path) =>
    watch(
      () => [level() ? path() : ""],
      (d) => byId(id).setAttribute("d", d),
    );
  watch(
    () => [answer().picture?.size.join(" ")],
    (size) => byId("marks").setAttribute("viewBox", `0 0 ${size ?? "1 1"}`),
  );
  trace("fault-cells", () =>
    faults()
      .map(({ cell, layer }) => cellPath(cell, { layer }))
      .join(""),
  );
  trace("clash-cells", () => (work().clash?.cells ?? []).map((cell) => cellPath(cell)).join(""));
  trace("cursor", () => (hovered() && tool() !== "pick" ? cellPath(hovered(), target()) : ""));
  trace("picked-box", pickedPath);
  // On a square level, the room to paint in is simply the canvas.
  trace("room", () => (grid().tops ? pathOf(outlineOf([0, 0], riseAt([-1, -1]), grid().cells)) : ""));
  watch(() => [JSON.stringify(marked()), String(grid()?.origin)], showUnseen);
  watch(() => [faults(), String(hovered())], explain);
  const brush = () => tool() !== "pick" && brushes().find((each) => each.symbol === symbol());
  watch(() => [brush(), hovered() && pointAt(hovered(), riseAt(hovered())).join()], showGhost);
}

function pickedPath() {
  const { box, cell } = level().picked ?? {};
  if (!box) return cell ? cellPath(cell) : "";
  const [x, y] = grid().origin;
  return `M${x + box[0] - 1},${y + box[1] - 1}h${box[2] + 2}v${box[3] + 2}h${-box[2] - 2}Z`;
}

// A zone shows in what its rules put, so its cells are marked only while a zone is painted, or no rule runs.
function marked() {
  const isPainted = tool() !== "pick" && brushes().find((each) => each.symbol === symbol())?.group === "Zones";
  const withZones = isPainted || work().view.looks?.rules === false;
  return (level()?.unseen ?? NONE).filter(({ isZone }) => withZones || !isZone);
}

// One element for each symbol, with a place for each of its letters: a forest may have thousands.
function showUnseen() {
  const labels = marked().map(({ symbol, cells }) => {
    const label = document.createElementNS("http://www.w3.org/2000/svg", "text");
    const middles = cells.map((cell) => pointAt([cell[0] + 0.5, cell[1] + 0.5], riseAt(cell, {})));
    ["x", "y"].forEach((name, axis) => label.setAttribute(name, middles.map((at) => at[axis]).join(" ")));
    label.setAttribute("font-size", 0.7 * (grid().down[1] + grid().across[1]));
    label.textContent = symbol.repeat(cells.length);
    return label;
  });
  byId("unseen").replaceChildren(...labels);
}

function showGhost(brush, isOver) {
  const ghost = byId("ghost");
  ghost.hidden = !(brush?.anchor && isOver);
  if (ghost.hidden) return;
  const corner = pointAt(hovered(), riseAt(hovered()));
  drawTile(ghost, answer().picture.tiles[brush.tile], 0);
  placeOver(ghost, [
    ...corner.map((at, axis) => at + grid().foot[axis] - brush.anchor[axis]),
    ghost.width,
    ghost.height,
  ]);
}

function explain(all, cell) {
  const fault = all.find((each) => String(each.cell) === cell) ?? all[0];
  const which = all.length > 1 ? `(${all.indexOf(fault) + 1} of ${all.length}) ` : "";
  say(byId("fault"), fault && which + fault.text);
}
