// The level that is being painted, as the state holds it, and where its cells lie on the picture.

import { edit } from "./edits.js";
import { cellsOf, parseLevel, sizeOf, textOf } from "./level.js";
import { answer, updateView, work } from "./state.js";

export const ERASER = " ";
const NEW_LAYER = { label: "+ new", parting: "---" };
const NEW_RAISED_LAYER = { label: "+ raised", parting: "--- up" };

export const grid = () => answer().picture?.grid;
export const brushes = () => answer().picture?.brushes ?? [];
export const levelText = () => work().edits.level ?? answer().facts?.level ?? "";
export const tool = () => work().view.tool ?? "brush";

let parsed = {};
export function level() {
  if (parsed.text !== levelText()) parsed = { text: levelText(), level: parseLevel(levelText()) };
  return parsed.level;
}

export function symbol() {
  const symbols = [...brushes().flatMap((brush) => brush.symbol ?? []), ERASER];
  return symbols.includes(work().view.symbol) ? work().view.symbol : symbols[0];
}

// The first stroke in one of these makes it.
export const newLayers = () => (grid()?.stepUp ? [NEW_LAYER, NEW_RAISED_LAYER] : [NEW_LAYER]);
export const newLayer = () => newLayers()[layerNumber() - level().layers.length];

// Past the level's own layers come the new ones.
export function layerNumber() {
  return Math.min(work().view.layer ?? homeOf(symbol()) ?? 0, level().layers.length + newLayers().length - 1);
}

function riseOf(layer) {
  const { rises, stepUp } = grid();
  const parting = level().layers[layer]?.parting ?? newLayers()[layer - level().layers.length]?.parting;
  return rises[layer] ?? (rises.at(-1) ?? 0) + (parting === NEW_RAISED_LAYER.parting ? stepUp : 0);
}

// The text can't hold empty cells at its right or its bottom, so the room to paint in is kept beside it.
export function room() {
  const [size, kept] = [sizeOf(level()), work().edits.room];
  return kept ? size.map((side, axis) => Math.max(side, kept[axis])) : size[0] ? size : grid().room;
}

export function editLevel(changed, newRoom, gesture) {
  const isFull = String(sizeOf(changed)) === String(newRoom);
  edit({ level: textOf(changed), room: isFull ? undefined : newRoom }, gesture);
}

// A layer that was chosen for the next stroke stays chosen.
export function chooseSymbol(chosen) {
  const home = work().view.isLayerMeant ? undefined : homeOf(chosen);
  updateView({ layer: home ?? layerNumber(), symbol: chosen });
}

// The layer where a symbol is most used, or else those like it: a tree laid in the grass's layer would leave a hole.
function homeOf(chosen) {
  const brush = brushes().find((each) => each.symbol === chosen);
  if (!brush) return undefined;
  const floating = brushes().filter((each) => each.floats && each.isGround === brush.isGround);
  const alike = brush.floats ? floating.map((each) => each.symbol) : brush.among;
  const layers = level().layers.map(({ lines }) => lines.flatMap((line) => cellsOf(line)));
  for (const symbols of [[chosen], alike]) {
    const counts = layers.map((cells) => cells.filter((cell) => symbols.includes(cell)).length);
    if (Math.max(...counts) > 0) return counts.indexOf(Math.max(...counts));
  }
  return brush.floats && layers.at(-1).length ? layers.length : 0;
}

export function cellAt([x, y], layer = layerNumber()) {
  const { origin, across, down } = grid();
  const [dx, dy] = [x - origin[0], y - origin[1] + riseOf(layer)];
  const area = across[0] * down[1] - across[1] * down[0];
  return [Math.floor((dx * down[1] - dy * down[0]) / area), Math.floor((dy * across[0] - dx * across[1]) / area)];
}

export function outlineOf([column, row], layer = layerNumber()) {
  const { across, down } = grid();
  const origin = [grid().origin[0], grid().origin[1] - riseOf(layer)];
  const corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
  return corners.map(([right, below]) => [0, 1].map((axis) => origin[axis] + (column + right) * across[axis] + (row + below) * down[axis]));
}
