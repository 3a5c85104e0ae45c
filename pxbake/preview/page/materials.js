// The Materials tab.

import { call, pause } from "./api.js";
import { byId, element, fitCrisply, menu, showError, slider } from "./widgets.js";

const WATCH_MS = 120;
// Which variant lies in each of the nine places, so that few meet themselves.
const PLACES = [1, 2, 3, 5, 0, 4, 6, 7, 8];

const canvas = byId("tiles");
const thumbnails = new Map();
// Only what the user has changed is sent, so that the rest follows the file.
let request = { set: {} };
let shown, version, controlsFor, drawnFrame;
let baking = false;
let stale = false;

export async function startMaterials(library) {
  byId("filter").oninput = filterThumbnails;
  byId("copy").onclick = () => navigator.clipboard.writeText(byId("command").textContent);
  byId("new-seed").onclick = () => change({ seed: 2 + Math.floor(Math.random() * 998) }, true);
  byId("reset").onclick = () => {
    request = { name: request.name, set: {} };
    change({}, true);
  };
  new ResizeObserver(() => fitCrisply(canvas)).observe(canvas.parentElement);
  pick(library.start.material ?? "stone");
  listMaterials(library.materials);
  requestAnimationFrame(animate);
  for (;;) {
    await pause(WATCH_MS);
    if (!baking && !byId("materials").hidden) await watchFiles();
  }
}

function pick(name) {
  for (const [other, button] of thumbnails) button.ariaPressed = other === name;
  byId("name").textContent = name;
  change({ name, set: {} }, true);
}

function change(changes, rebuildControls = false) {
  Object.assign(request, changes);
  if (rebuildControls) controlsFor = undefined;
  bake();
}

// One bake at a time: a slider that moves faster than the bakes skips to its newest value.
async function bake() {
  stale = true;
  if (baking) return;
  baking = true;
  while (stale) {
    stale = false;
    try {
      const { name } = request;
      const answer = await call("tile", request);
      version = answer.version;
      if (answer.error) throw new Error(answer.error);
      const image = element("img", { src: answer.sheet });
      await image.decode();
      if (name === request.name) show({ ...answer, image });
      showError("tile-error");
    } catch (error) {
      showError("tile-error", error.message);
    }
  }
  baking = false;
}

async function watchFiles() {
  try {
    if ((await call("version", { name: request.name })).version === version) return;
    await bake();
    listMaterials((await call("library")).materials);
    loadThumbnail(request.name);
  } catch (error) {
    version = undefined;
    showError("tile-error", error.message);
  }
}

function show(answer) {
  shown = answer;
  [canvas.width, canvas.height] = answer.tile.map((side) => side * 3);
  fitCrisply(canvas);
  draw(frameAt(performance.now()));
  byId("description").textContent = answer.description;
  byId("command").textContent = answer.command;
  byId("ramp").replaceChildren(...answer.ramp.map(swatch));
  const wanted = JSON.stringify([answer.defaults, answer.knobs, answer.shaded]);
  if (wanted !== controlsFor) buildControls(answer);
  controlsFor = wanted;
}

function swatch(color) {
  const span = element("span", { title: color });
  span.style.background = color;
  return span;
}

const frameAt = (now) => Math.floor((now / 1000) * shown.fps) % shown.frames;

function animate(now) {
  if (shown && frameAt(now) !== drawnFrame) draw(frameAt(now));
  requestAnimationFrame(animate);
}

function draw(frame) {
  const [width, height] = shown.tile;
  const variants = shown.image.height / height;
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, canvas.width, canvas.height);
  PLACES.forEach((variant, place) => {
    const to = [(place % 3) * width, Math.floor(place / 3) * height, width, height];
    context.drawImage(shown.image, frame * width, (variant % variants) * height, width, height, ...to);
  });
  drawnFrame = frame;
}

function buildControls({ defaults, choices, knobs, shaded }) {
  const control = (widget, key, options) =>
    widget(key, key, request[key] ?? defaults[key], options, (value) => change({ [key]: value }));
  byId("tile-controls").replaceChildren(
    control(slider, "size", [8, 128, 8]),
    control(slider, "variants", [1, 9, 1]),
    control(slider, "seed", [1, 999, 1]),
  );
  byId("light-controls").replaceChildren(
    control(menu, "dither", choices.dither),
    control(slider, "emboss", [0, 2, 0.05]),
    control(menu, "light", choices.light),
  );
  byId("light-controls").className = shaded ? "" : "idle";
  byId("drawn-note").hidden = shaded;
  byId("knobs").replaceChildren(
    ...Object.entries(knobs).map(([name, value]) =>
      slider(`knob-${name}`, name, Object.hasOwn(request.set, name) ? request.set[name] : value, knobRange(value), (to) =>
        change({ set: { ...request.set, [name]: to } }),
      ),
    ),
  );
}

// A recipe gives only a knob's value: one up to 1 is taken for a share, and a larger one for pixels or a count.
function knobRange(value) {
  if (value >= 0 && value < 1) return [0, 1, 0.01];
  const reach = Math.ceil(Math.abs(value) * 3);
  return [value < 0 ? -reach : Number(value > 1), reach, Number.isInteger(value) ? 1 : 0.1];
}

function listMaterials(names) {
  for (const name of names.filter((name) => !thumbnails.has(name))) {
    const properties = { title: name, ariaPressed: name === request.name, onclick: () => pick(name) };
    thumbnails.set(name, element("button", properties, element("img", { alt: "" }), name));
    loadThumbnail(name);
  }
  const buttons = names.map((name) => thumbnails.get(name));
  const shelf = byId("thumbnails");
  if (buttons.length !== shelf.children.length || buttons.some((button) => !button.isConnected)) {
    shelf.replaceChildren(...buttons);
    thumbnails.get(request.name)?.scrollIntoView({ block: "nearest" });
  }
  filterThumbnails();
}

async function loadThumbnail(name) {
  // A broken material keeps its old picture; picking it shows the error.
  const png = await call("thumbnail", { name }).catch(() => undefined);
  if (!png) return;
  const image = thumbnails.get(name).firstChild;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
}

function filterThumbnails() {
  const wanted = byId("filter").value.toLowerCase();
  for (const [name, button] of thumbnails) button.hidden = !name.toLowerCase().includes(wanted);
}
