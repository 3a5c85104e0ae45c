// What a level is painted with: a tool, and one of the spec's entries. And whether its rules run.

import { drawTile, frameAt } from "./cels.js";
import { breakable, byId, check, chips, element, fitInto } from "./dom.js";
import { moment } from "./player.js";
import { answer, look, updateView, watch, work } from "./state.js";
import { ERASER, brushes, chooseSymbol, level, symbol, tool } from "./world.js";

const TOOLS = { pick: "Pick", brush: "Brush", box: "Box", fill: "Fill" };
const GROUPS = ["Grounds", "Props", "Objects", "Zones", "This level's"];
const SWATCH = 48;
let swatches = [];

export function startBrushes() {
  byId("tools").append(...chips("tool", Object.entries(TOOLS), tool(), (tool) => updateView({ tool })));
  byId("typed-only").onchange = ({ target }) => look({ rules: target.checked ? false : undefined });
  watch(
    () => [Boolean(level()), level()?.hasRules, work().view.looks?.rules === false],
    (isLevel, hasRules, isTypedOnly) => {
      byId("world").hidden = !isLevel;
      byId("rules").hidden = !hasRules;
      byId("typed-only").checked = isTypedOnly;
    },
  );
  watch(() => [level() && answer().picture.brushes, JSON.stringify(level()?.brushes)], listBrushes);
  watch(() => [swatches, String(moment())], drawSwatches);
  watch(
    () => [tool()],
    (chosen) => check(byId("tools"), chosen),
  );
  watch(
    () => [symbol(), swatches],
    (chosen) => check(byId("brushes"), chosen),
  );
}

function face(picture, name, key) {
  const swatch = element("span", { className: "swatch" }, picture);
  return element("span", { className: "brush", title: name }, swatch, element("kbd", {}, key), ...breakable(name));
}

function listBrushes() {
  swatches = [];
  const choice = ({ name, symbol, tile }) => {
    if (tile === null) return [symbol, face(symbol, name, symbol)];
    swatches.push({ tile: answer().picture.tiles[tile], canvas: element("canvas") });
    return [symbol, face(swatches.at(-1).canvas, name, symbol)];
  };
  const parts = GROUPS.flatMap((group, number) => {
    const choices = brushes()
      .filter((brush) => brush.group === group)
      .map(choice);
    if (!number) choices.unshift([ERASER, face("✕", "erase", "")]);
    return choices.length ? [element("h3", {}, group), ...chips("symbol", choices, symbol(), chooseSymbol)] : [];
  });
  byId("brushes").replaceChildren(...parts);
  // Choosing the one that was just picked up is no change to a radio button, but it does mean to paint.
  for (const radio of byId("brushes").querySelectorAll("input")) radio.onclick = radio.onchange;
  byId("no-symbols").hidden = brushes().length > 0;
}

function drawSwatches() {
  for (const swatch of swatches) {
    const frame = frameAt(swatch.tile.timing, moment());
    if (frame === swatch.frame) continue;
    drawTile(swatch.canvas, swatch.tile, (swatch.frame = frame));
    fitInto(swatch.canvas, SWATCH);
  }
}
