// What a level is painted with: a tool, and one of the spec's entries.

import { byId, check, chips, element, fitInto } from "./dom.js";
import { drawTile } from "./picture.js";
import { frameShown } from "./player.js";
import { answer, updateView, watch } from "./state.js";
import { ERASER, brushes, chooseSymbol, grid, symbol, tool } from "./world.js";

const TOOLS = { brush: "Brush", box: "Box", fill: "Fill" };
const SWATCH = 48;
let swatches = [];

export function startBrushes() {
  byId("tools").append(...chips("tool", Object.entries(TOOLS), tool(), (tool) => updateView({ tool })));
  watch(
    () => [Boolean(grid())],
    (isLevel) => (byId("world").hidden = !isLevel),
  );
  watch(() => [answer().picture?.brushes], listBrushes);
  watch(() => [answer().picture?.brushes, frameShown()], drawSwatches);
  watch(
    () => [tool()],
    (chosen) => check(byId("tools"), chosen),
  );
  watch(
    () => [symbol()],
    (chosen) => check(byId("brushes"), chosen),
  );
}

function face(picture, name, key) {
  const swatch = element("span", { className: "swatch" }, picture);
  return element("span", { className: "brush", title: name }, swatch, element("kbd", {}, key), name);
}

function listBrushes() {
  const usable = brushes().filter((brush) => brush.symbol);
  swatches = usable.map(({ tile }) => [tile, element("canvas")]);
  const choices = usable.map(({ name, symbol }, number) => [symbol, face(swatches[number][1], name, symbol)]);
  choices.unshift([ERASER, face("✕", "erase", "")]);
  byId("brushes").replaceChildren(...chips("symbol", choices, symbol(), chooseSymbol));
  byId("no-symbols").hidden = usable.length > 0;
}

function drawSwatches() {
  for (const [number, swatch] of swatches) {
    drawTile(swatch, answer().picture, number, frameShown());
    fitInto(swatch, SWATCH);
  }
}
