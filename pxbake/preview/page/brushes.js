// The panel of a level: its tools, the spec's entries, its layers and its size.

import { byId, check, chips, element, fitInto } from "./dom.js";
import { resized, titleOf, withoutLayer } from "./level.js";
import { drawTile } from "./picture.js";
import { frameShown } from "./player.js";
import { answer, updateView, watch } from "./state.js";
import { ERASER, brushes, chooseSymbol, editLevel, grid, layerNumber, level, newLayers, room, symbol, tool } from "./world.js";

const TOOLS = { brush: "Brush", box: "Box", fill: "Fill" };
const SIDES = ["left", "right", "top", "bottom"];
const SWATCH = 48;
const LONG_STEP = 8;
let swatches = [];

export function startBrushes() {
  byId("tools").append(...chips("tool", Object.entries(TOOLS), tool(), (tool) => updateView({ tool })));
  byId("sides").append(...SIDES.map(sideButtons));
  byId("remove-layer").onclick = removeLayer;
  watch(() => [Boolean(grid())], (isLevel) => (byId("world").hidden = !isLevel));
  watch(() => [answer().picture?.brushes], listBrushes);
  watch(() => [answer().picture?.brushes, frameShown()], drawSwatches);
  watch(() => [level().layers.map(titleOf).join("\n"), newLayers().length], listLayers);
  watch(() => [grid()?.room.join(" × ")], (size) => (byId("level-size").textContent = size));
  watch(() => [tool(), symbol(), layerNumber(), level().layers.length], showChosen);
}

function listBrushes() {
  const usable = brushes().filter((brush) => brush.symbol);
  swatches = usable.map(({ tile }) => [tile, element("canvas")]);
  const face = (picture, name, key) => element("span", { className: "brush", title: name }, element("span", { className: "swatch" }, picture), element("kbd", {}, key), name);
  const choices = usable.map(({ name, symbol }, number) => [symbol, face(swatches[number][1], name, symbol)]);
  choices.push([ERASER, face("✕", "erase", "")]);
  byId("brushes").replaceChildren(...chips("symbol", choices, symbol(), chooseSymbol));
  byId("no-symbols").hidden = usable.length > 0;
}

function drawSwatches() {
  for (const [number, swatch] of swatches) {
    drawTile(swatch, answer().picture, number, frameShown());
    fitInto(swatch, SWATCH);
  }
}

function listLayers() {
  const names = level().layers.map((layer, number) => `${number + 1} ${titleOf(layer)}`.trim());
  names.push(...newLayers().map((layer) => layer.label));
  byId("layers").replaceChildren(...chips("layer", names.entries(), layerNumber(), (layer) => updateView({ layer, isLayerMeant: true })));
}

function showChosen(tool, symbol, layer, layers) {
  check(byId("tools"), tool);
  check(byId("brushes"), symbol);
  check(byId("layers"), layer);
  byId("remove-layer").disabled = layers < 2 || layer >= layers;
}

function removeLayer() {
  const layer = layerNumber();
  editLevel(withoutLayer(level(), layer), room());
  updateView({ layer: Math.max(layer - 1, 0) });
}

function sideButtons(side) {
  const button = (sign, way, verb) => {
    const onclick = (event) => moveSide(side, way * (event.shiftKey ? LONG_STEP : 1));
    return element("button", { onclick, ariaLabel: `${verb} at the ${side}`, title: `${verb} a cell at the ${side}; with Shift, ${LONG_STEP}` }, sign);
  };
  return element("div", { className: "cluster" }, element("span", {}, side), button("−", -1, "Cut"), button("+", 1, "Add"));
}

// Ground runs on into the new cells, and props don't.
function moveSide(side, by) {
  const axis = Number(side === "top" || side === "bottom");
  const moved = Math.max(by, 1 - room()[axis]);
  const grounds = brushes().filter((brush) => brush.isGround).map((brush) => brush.symbol);
  const goesOn = (symbol) => grounds.includes(symbol);
  editLevel(resized(level(), room(), side, moved, goesOn), room().with(axis, room()[axis] + moved));
}
