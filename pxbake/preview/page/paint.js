// The pointer on a level: painting, erasing, and picking a thing to move it. It only tells the server what it did.

import { call } from "./api.js";
import { canvas, pointOf } from "./stage.js";
import { look, state, update, updateView, watch } from "./state.js";
import { requestAbout } from "./sync.js";
import * as world from "./world.js";

const [LEFT, RIGHT] = [0, 2];
// A press that strays no further than this, on the screen, is a click.
const SLACK = 4;
let drag;

export function startPaint() {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", (event) => drag?.id === state.picked && drag.reach(event));
  canvas.addEventListener("lostpointercapture", () => (drag = undefined));
  canvas.addEventListener("contextmenu", (event) => world.level() && event.preventDefault());
  watch(
    () => [world.level() && world.tool()],
    (tool) => (canvas.dataset.tool = tool ?? ""),
  );
}

// Takes back the drag that is under way, or else lets go of what is picked.
export function cancelPainting() {
  if (drag) world.change(undefined, Object.assign(drag, { isCancelled: true }));
  else if (world.level()?.picked) look({ picked: undefined });
  drag = undefined;
}

export function erasePicked() {
  const { layer, cell } = (world.canPaint() && world.level().picked) || {};
  if (cell) world.change({ kind: "stroke", tool: "brush", symbol: world.ERASER, layer, path: [cell] });
}

function press(event) {
  if (!world.canPaint() || ![LEFT, RIGHT].includes(event.button)) return;
  canvas.setPointerCapture(event.pointerId);
  const picks = event.button === LEFT && (event.altKey || world.tool() === "pick");
  drag = { id: state.picked };
  drag.reach = picks ? pickAndMove(drag, event) : stroke(drag, event);
  drag.reach(event);
}

// What is at a point, once all that came before has been drawn. The page is busy until `use` has had it.
function ask(event, use) {
  const [{ origin }, point, id] = [world.grid(), pointOf(event), state.picked];
  const where = { point: point.map((at, axis) => Math.floor(at - origin[axis])), cell: world.cellAt(point, {}) };
  const run = async () => {
    const found = await call("pick", { ...requestAbout(id), ...where });
    if (id === state.picked) use(found);
  };
  update({ queue: [...state.queue, { id, run }] });
}

function stroke(gesture, first) {
  const [target, { tops }] = [world.target(), world.grid()];
  const symbol = first.button === RIGHT ? world.ERASER : world.symbol();
  const tool = first.shiftKey ? "box" : world.tool() === "pick" ? "brush" : world.tool();
  const what = { kind: "stroke", tool, symbol, ...target, path: [] };
  let isReady = symbol !== world.ERASER || tool !== "brush";
  const send = () => isReady && !gesture.isCancelled && world.change({ ...what }, gesture);

  // An eraser that starts on a prop takes that, wherever its foot is, and spares the ground.
  if (!isReady) {
    ask(first, ({ spot }) => {
      if (spot && [undefined, spot.layer].includes(target.layer)) {
        Object.assign(what, { only_what_stands: true, path: what.path.with(0, spot.cell) });
      }
      isReady = true;
      send();
    });
  } else if (target.mode === world.NEW && symbol !== world.ERASER) world.expectLayer(target);

  let last;
  return (event) => {
    const cell = world.cellAt(pointOf(event), target, tops);
    if (String(cell) === String(last) || (tool === "fill" && last)) return;
    what.path = tool === "box" && last ? [what.path[0], cell] : [...what.path, cell];
    last = cell;
    send();
  };
}

function pickAndMove(gesture, first) {
  const [{ tops }, start] = [world.grid(), pointOf(first)];
  const origin = world.grid().origin;
  let [spot, latest, last] = [undefined, first, undefined];

  function reach(event) {
    latest = event;
    const hasLeft = last || Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > SLACK;
    if (!spot || !hasLeft || gesture.isCancelled) return;
    // Its own cell's middle follows the pointer, whichever part of it is held.
    const middle = world.pointAt([spot.cell[0] + 0.5, spot.cell[1] + 0.5], world.riseAt(spot.cell, {}, tops));
    const moved = pointOf(event).map((at, axis) => at - world.grid().origin[axis] - (start[axis] - origin[axis]));
    const to = world.cellAt([middle[0] + moved[0], middle[1] + moved[1]], {}, tops);
    if (String(to) !== String(last)) world.change({ kind: "move", ...spot, to }, gesture);
    last = to;
  }

  ask(first, (found) => {
    spot = found.spot ?? undefined;
    if (found.symbol) updateView({ symbol: found.symbol });
    const notice = found.byRule && `A rule put this ${found.byRule} here, so only what is typed round it can move it.`;
    update({ notice });
    look({ picked: spot });
    reach(latest);
  });
  return reach;
}
