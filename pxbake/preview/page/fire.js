// The Fire tab.

import { call, pause } from "./api.js";
import { byId, checkbox, element, fitCrisply, menu, showError, slider } from "./widgets.js";

const RANGES = {
  blur: [1, 12, 0.25], cooling: [0.01, 0.5, 0.005], cell: [2, 64, 1], rise: [1, 8, 1], draft: [0, 3, 0.1],
  contrast: [0, 6, 0.1], jitter: [0, 4, 0.1], margin: [0, 64, 1], edge: [0.01, 0.5, 0.01], core: [0.5, 1, 0.01],
};
const RETRY_MS = 300;

const canvas = byId("flame");
const page = String(Math.random());
let scene, name, width;
let set = {};
let strokes = [];
// The drawing as it was before each stroke, and before each clearing.
let history = [];
// Where the pointer has been since the last frame; empty while it is off the picture.
let trail = [];
let dragging = false;

export async function startFire(library) {
  canvas.onpointerdown = startStroke;
  canvas.onpointermove = movePointer;
  canvas.onpointerup = canvas.onpointercancel = () => (dragging = false);
  canvas.onpointerleave = () => (trail = []);
  byId("undo").onclick = undo;
  byId("clear").onclick = () => redraw([]);
  byId("download").onclick = download;
  addEventListener("keydown", (event) => {
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !byId("fire").hidden) undo();
  });
  new ResizeObserver(() => fitCrisply(canvas)).observe(canvas.parentElement);
  await pickScene(library.start.scene ?? "sketch", library.scenes);
  await burn();
}

async function pickScene(picked, scenes) {
  const picker = menu("scene", "scene", picked, scenes, (other) => pickScene(other, scenes));
  byId("brush").replaceChildren(picker);
  try {
    scene = await call("scene", { name: picked });
  } catch (error) {
    scene = undefined;
    return showError("fire-error", error.message);
  }
  [name, width, set, strokes, history] = [picked, scene.width, {}, [], []];
  sizeCanvas();
  byId("fire-command").textContent = scene.command;
  byId("brush").append(slider("width", "width", width, [1, Math.max(16, 3 * width), 0.5], (to) => (width = to)));
  byId("flame-knobs").replaceChildren(...Object.entries(scene.knobs).flatMap(knobControls));
  updateButtons();
}

function sizeCanvas() {
  [canvas.width, canvas.height] = scene.size;
  fitCrisply(canvas);
}

function knobControls([knob, value]) {
  const turn = (to) => (set[knob] = to);
  if (typeof value === "boolean") return checkbox(`flame-${knob}`, knob, value, turn);
  if (!Array.isArray(value)) return slider(`flame-${knob}`, knob, value, RANGES[knob], turn);
  return ["width", "height"].map((side, axis) =>
    slider(`flame-${knob}-${side}`, `${knob} ${side}`, value[axis], RANGES[knob], (to) =>
      turn((set[knob] ?? value).with(axis, to)),
    ),
  );
}

async function burn() {
  let due = performance.now();
  let counted = { since: due, frames: 0 };
  for (;;) {
    const burning = scene && !byId("fire").hidden && !document.hidden && (await showNextFrame());
    const now = performance.now();
    // A late frame is caught up with, but not a long stall.
    due = burning ? Math.max(due + 1000 / (scene?.fps ?? 30), now - 100) : now + RETRY_MS;
    counted.frames += 1;
    if (!burning || now - counted.since >= 1000) {
      byId("rate").textContent = burning ? `${Math.round((counted.frames * 1000) / (now - counted.since))} fps` : "";
      counted = { since: now, frames: 0 };
    }
    await pause(due - now);
  }
}

async function showNextFrame() {
  const asked = scene;
  const pointer = trail.length ? { points: trail, width } : undefined;
  trail = trail.slice(-1);
  try {
    const pixels = new Uint8ClampedArray(await call("flame", { page, name, set, strokes, pointer }));
    if (asked !== scene) return false;
    if (pixels.length !== 4 * canvas.width * canvas.height) {
      // The scene's file has been saved with another size.
      scene = await call("scene", { name });
      sizeCanvas();
    }
    canvas.getContext("2d").putImageData(new ImageData(pixels, ...scene.size), 0, 0);
    showError("fire-error");
    return true;
  } catch (error) {
    showError("fire-error", error.message);
    return false;
  }
}

function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  const x = ((event.clientX - box.left) * canvas.width) / box.width;
  const y = ((event.clientY - box.top) * canvas.height) / box.height;
  return [Math.round(x), Math.round(y)];
}

function startStroke(event) {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  redraw([...strokes, { points: [pointOf(event)], width }]);
  dragging = true;
}

function movePointer(event) {
  const [x, y] = pointOf(event);
  trail = [...trail.slice(-32), [x, y]];
  if (!dragging) return;
  const { points } = strokes.at(-1);
  if (Math.hypot(x - points.at(-1)[0], y - points.at(-1)[1]) >= width / 6) points.push([x, y]);
}

function redraw(newStrokes) {
  history.push(strokes);
  strokes = newStrokes;
  updateButtons();
}

function undo() {
  dragging = false;
  strokes = history.pop() ?? strokes;
  updateButtons();
}

function updateButtons() {
  byId("undo").disabled = !history.length;
  byId("clear").disabled = byId("download").disabled = !strokes.length;
}

async function download() {
  try {
    const { toml } = await call("download", { name, set, strokes });
    element("a", { href: URL.createObjectURL(new Blob([toml])), download: "drawing.toml" }).click();
  } catch (error) {
    showError("fire-error", error.message);
  }
}
