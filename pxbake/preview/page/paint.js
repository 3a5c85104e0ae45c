// Painting a level with the pointer.

import { painted, symbolAt } from "./level.js";
import { box, isInside, line, region } from "./shapes.js";
import { canvas, pointOf } from "./stage.js";
import { answer, state, updateView, watch } from "./state.js";
import { ERASER, cellAt, editLevel, grid, layerNumber, level, newLayer, room, symbol, tool } from "./world.js";

const [LEFT, RIGHT] = [0, 2];
let drag;

export function startPaint() {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", (event) => drag?.id === state.picked && reach(cellAt(pointOf(event))));
  canvas.addEventListener("lostpointercapture", () => (drag = undefined));
  canvas.addEventListener("contextmenu", (event) => grid() && event.preventDefault());
  watch(() => [Boolean(grid())], (isLevel) => canvas.classList.toggle("painting", isLevel));
}

function press(event) {
  if (!grid() || answer().error || ![LEFT, RIGHT].includes(event.button)) return;
  if (event.altKey) return pickUp(pointOf(event));
  canvas.setPointerCapture(event.pointerId);
  const start = cellAt(pointOf(event));
  drag = {
    id: state.picked,
    tool: event.shiftKey ? "box" : tool(),
    symbol: event.button === RIGHT ? ERASER : symbol(),
    before: level(),
    room: room(),
    layer: Math.min(layerNumber(), level().layers.length),
    parting: newLayer()?.parting,
    start,
    cells: [],
  };
  reach(start);
}

// The whole stroke is laid afresh over the level as it was, so that a box can shrink again.
function reach(cell) {
  if (String(cell) === String(drag.last)) return;
  if (drag.tool === "brush") drag.cells = [...drag.cells, ...line(drag.last ?? cell, cell)];
  else if (drag.tool === "box") drag.cells = box(drag.start, cell);
  else if (!drag.last && isInside(cell, drag.room)) drag.cells = region(drag.before.layers[drag.layer], cell, drag.room);
  drag.last = cell;
  const cells = drag.cells.filter((each) => isInside(each, drag.room));
  editLevel(painted(drag.before, drag.layer, cells, drag.symbol, drag.parting), drag.room, drag);
  if (drag.layer < level().layers.length) updateView({ layer: drag.layer, isLayerMeant: false });
}

function pickUp(point) {
  const symbols = level().layers.map((layer, number) => symbolAt(layer, cellAt(point, number)));
  const layer = symbols.findLastIndex((each) => each !== ERASER);
  if (layer >= 0) updateView({ layer, symbol: symbols[layer] });
}
