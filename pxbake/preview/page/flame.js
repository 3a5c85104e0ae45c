// A flame: its frames come one by one, and the pointer burns and draws on it.

import { Stopped, call, pause } from "./api.js";
import { byId } from "./dom.js";
import { edit, reset } from "./edits.js";
import { canvas, pointOf } from "./stage.js";
import { answer, state, update, updateView, watch, work } from "./state.js";
import { widget } from "./widgets.js";

const IDLE_MS = 30;
const HEADER_BYTES = 12;
const page = String(Math.random());
const isLive = () => Boolean(answer().picture?.live);
const width = () => work().view.width ?? answer().facts?.width;

// Where the pointer has been since the last frame; empty while it is off the picture.
let trail = [];
let drag;

export function startFlame() {
  canvas.addEventListener("pointerdown", startStroke);
  canvas.addEventListener("pointermove", movePointer);
  canvas.addEventListener("lostpointercapture", () => (drag = undefined));
  canvas.addEventListener("pointerleave", () => (trail = []));
  byId("clear").onclick = () => reset(["strokes"]);
  watch(() => [isLive(), state.picked, answer().facts?.width, String(answer().picture?.size)], showBrush);
  watch(
    () => [work().edits.strokes],
    (strokes) => (byId("clear").disabled = !strokes),
  );
  burn();
}

function showBrush(live, picked, usual) {
  byId("fire-brush").hidden = !live;
  canvas.classList.toggle("burning", live);
  if (!live) return;
  [canvas.width, canvas.height] = answer().picture.size;
  const control = { label: "width", type: "number", span: [0.5, Math.max(16, 3 * usual), 0.5], limits: [0.5, 512] };
  const { row, show } = widget(control, (to) => {
    updateView({ width: to });
    show(to);
  });
  show(width());
  byId("brush-width").replaceChildren(row);
}

async function burn() {
  let due = performance.now();
  let held;
  for (;;) {
    // Paused, a frame is asked for once.
    const wanted = state.paused && [state.picked, state.frame, state.version, JSON.stringify(work().edits)].join();
    const idle = !isLive() || answer().error || state.stopped || document.hidden || (wanted && wanted === held);
    const burned = !idle && (await showFrame());
    if (!idle) held = wanted;
    const now = performance.now();
    // A late frame is caught up with, but not a long stall.
    due = burned && !wanted ? Math.max(due + 1000 / (answer().picture?.timing.fps ?? 30), now - 100) : now + IDLE_MS;
    await pause(Math.min(due - now, 1000));
  }
}

async function showFrame() {
  const { picked: id, paused, frame } = state;
  const pointer = trail.length ? { points: trail, width: width() } : undefined;
  trail = trail.slice(-1);
  try {
    const bytes = await call("flame", {
      page,
      id,
      edits: work().edits,
      pointer,
      paused_at: paused ? frame : undefined,
    });
    if (id !== state.picked) return false;
    const [columns, rows, number] = new Uint32Array(bytes, 0, 3);
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(bytes, HEADER_BYTES), columns), 0, 0);
    update({ flameError: undefined, ...(state.paused ? {} : { frame: number }) });
    return true;
  } catch (error) {
    if (id === state.picked && !(error instanceof Stopped)) update({ flameError: error.message });
    return false;
  }
}

// In pixels of the scene's own size. On a small canvas, half a pixel tells.
function snapped(event) {
  const { across, down, copies, width: whole } = answer().picture.stretch;
  const [x, y] = pointOf(event);
  const parts = (Math.max(canvas.width, canvas.height) <= 64 ? 2 : 1) * Math.ceil(down);
  // A strip that is made longer repeats, and a stroke counts from the copy in which it began.
  const left = drag?.left ?? Math.floor((x * copies) / whole) * (whole / copies);
  if (drag) drag.left = left;
  return [(x - left) / across, y / down].map((value) => Number((Math.round(value * parts) / parts).toFixed(2)));
}

export function cancelStroke() {
  if (drag) edit({ strokes: drag.earlier.length ? drag.earlier : undefined }, drag);
  drag = undefined;
}

function startStroke(event) {
  if (!isLive() || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  drag = { id: state.picked, earlier: work().edits.strokes ?? [], points: [] };
  update({ paused: false });
  extendStroke(snapped(event));
}

function movePointer(event) {
  if (!isLive()) return;
  const [x, y] = snapped(event);
  trail = [...trail.slice(-32), [x, y]];
  if (drag?.id !== state.picked) return;
  const [lastX, lastY] = drag.points.at(-1);
  if (Math.hypot(x - lastX, y - lastY) >= width() / 6) extendStroke([x, y]);
}

function extendStroke(point) {
  drag.points = [...drag.points, point];
  edit({ strokes: [...drag.earlier, { points: drag.points, width: width() }] }, drag);
}
