// Over a level: the cell under the pointer with the prop that would stand on it, and
// the cells that can't be drawn as they are painted.

import { byId, say } from "./dom.js";
import { drawTile } from "./picture.js";
import { isInside } from "./shapes.js";
import { placeOver } from "./stage.js";
import { answer, state, watch } from "./state.js";
import { brushes, cellAt, grid, outlineOf, symbol, target } from "./world.js";

const NO_FAULTS = [];
const faults = () => answer().picture?.faults ?? NO_FAULTS;
const pathOf = (corners) => `M${corners.join("L")}Z`;
const faultPath = ({ column, row, layer }) => pathOf(outlineOf([column, row], { number: layer }));

// The room to paint in, at the chosen layer's height. On a square level, that is simply the canvas.
const roomPath = () => (grid()?.stepUp ? pathOf(outlineOf([0, 0], target(), grid().room)) : "");

function hovered() {
  const cell = grid() && state.pointer && cellAt(state.pointer);
  return cell && isInside(cell, grid().room) ? cell : undefined;
}

export function startMarks() {
  watch(
    () => [answer().picture?.size.join(" ")],
    (size) => byId("marks").setAttribute("viewBox", `0 0 ${size ?? "1 1"}`),
  );
  watch(
    () => [faults()],
    (all) => byId("fault-cells").setAttribute("d", all.map(faultPath).join("")),
  );
  watch(
    () => [hovered() ? pathOf(outlineOf(hovered())) : ""],
    (path) => byId("cursor").setAttribute("d", path),
  );
  watch(
    () => [roomPath()],
    (path) => byId("room").setAttribute("d", path),
  );
  watch(() => [faults(), String(hovered())], explain);
  watch(
    () => [brushes().find((brush) => brush.symbol === symbol()), hovered() && outlineOf(hovered())[0].join()],
    showGhost,
  );
}

function showGhost(brush, isOver) {
  const ghost = byId("ghost");
  ghost.hidden = !(brush?.anchor && isOver);
  if (ghost.hidden) return;
  const [corner] = outlineOf(hovered());
  drawTile(ghost, answer().picture, brush.tile, 0);
  placeOver(ghost, [
    ...corner.map((at, axis) => at + grid().foot[axis] - brush.anchor[axis]),
    ghost.width,
    ghost.height,
  ]);
}

function explain(all, cell) {
  const fault = all.find(({ column, row }) => String([column, row]) === cell) ?? all[0];
  const which = all.length > 1 ? `(${all.indexOf(fault) + 1} of ${all.length}) ` : "";
  say(byId("fault"), fault && which + fault.text);
}
