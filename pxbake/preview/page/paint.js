// Painting a level with the pointer.

import { painted, symbolAt } from "./level.js";
import { box, isInside, line, region } from "./shapes.js";
import { canvas, pointOf } from "./stage.js";
import { answer, state, updateView, watch } from "./state.js";
import { ERASER, cellAt, editLevel, grid, level, room, symbol, target, tool } from "./world.js";

const [LEFT, RIGHT] = [0, 2];
let drag;

export function startPaint() {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", (event) => drag?.id === state.picked && reach(cellAt(pointOf(event))));
  canvas.addEventListener("lostpointercapture", () => (drag = undefined));
  canvas.addEventListener("contextmenu", (event) => grid() && event.preventDefault());
  watch(
    () => [Boolean(grid())],
    (isLevel) => canvas.classList.toggle("painting", isLevel),
  );
}

function press(event) {
  if (!grid() || answer().error || state.stopped || ![LEFT, RIGHT].includes(event.button)) return;
  if (event.altKey) return pickUp(pointOf(event));
  canvas.setPointerCapture(event.pointerId);
  const start = cellAt(pointOf(event));
  drag = {
    id: state.picked,
    tool: event.shiftKey ? "box" : tool(),
    symbol: event.button === RIGHT ? ERASER : symbol(),
    before: level(),
    room: room(),
    target: target(),
    start,
    cells: [],
  };
  reach(start);
}

// The whole stroke is laid afresh over the level as it was, so that a box can shrink again.
function reach(cell) {
  if (String(cell) === String(drag.last)) return;
  const { before, room, target } = drag;
  const layer = target.parting ? undefined : before.layers[target.number];
  if (drag.tool === "brush") drag.cells = [...drag.cells, ...line(drag.last ?? cell, cell)];
  else if (drag.tool === "box") drag.cells = box(drag.start, cell);
  else if (!drag.last && isInside(cell, room)) drag.cells = region(layer, cell, room);
  drag.last = cell;
  const after = painted(
    before,
    target,
    drag.cells.filter((each) => isInside(each, room)),
    drag.symbol,
  );
  editLevel(after, room, drag);
  updateView({ target: after === before ? target : { number: target.number }, isTargetMeant: false });
}

function pickUp(point) {
  const symbols = level().layers.map((layer, number) => symbolAt(layer, cellAt(point, { number })));
  const number = symbols.findLastIndex((each) => each !== ERASER);
  if (number >= 0) updateView({ target: { number }, symbol: symbols[number] });
}
