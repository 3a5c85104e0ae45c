// The level that is being painted, as the server describes it, and where its cells lie on the picture.
// The page keeps the level's text, but only the server reads it.

import { answer, state, update, updateView, work } from "./state.js";

export const ERASER = " ";
// In place of a layer's number: on what was clicked, on top of that, or in a new layer.
export const [AUTO, RAISED, NEW] = ["auto", "raised", "new"];

export const level = () => answer().picture?.level;
export const grid = () => answer().picture?.grid;
export const brushes = () => (level() ? [...answer().picture.brushes, ...level().brushes] : []);
export const tool = () => work().view.tool ?? "pick";
export const canPaint = () => Boolean(level()) && !answer().error && !state.stopped;

// Asks the server to change the level. Each change of one `gesture` is laid afresh over the level as it was before.
export function change(what, gesture = {}) {
  const earlier = state.queue.filter((step, place) => !place || step.gesture !== gesture);
  update({ queue: [...earlier, { id: state.picked, what, gesture }] });
}

export function symbol() {
  const symbols = [...brushes().map((brush) => brush.symbol), ERASER];
  return symbols.includes(work().view.symbol) ? work().view.symbol : symbols[0];
}

export const chooseSymbol = (chosen) => updateView({ symbol: chosen, tool: tool() === "pick" ? "brush" : tool() });

// Where a stroke goes: a `layer`, or a `mode`. A number means something only among the layers that it was chosen from,
// so the choice is kept for each list of them. After an undo or an editor's change, no other layer is painted over.
export function target() {
  const { targets = {} } = work().view;
  const titles = level()?.layers ?? [];
  const [[chosenFrom, chosen] = []] = Object.entries(targets).slice(-1);
  if (JSON.stringify(titles) in targets) return targets[JSON.stringify(titles)];
  if (chosen?.mode === RAISED) return chosen;
  const title = chosen && !chosen.mode && JSON.parse(chosenFrom)[chosen.layer];
  const isClear = title && titles.includes(title) && titles.indexOf(title) === titles.lastIndexOf(title);
  return isClear ? { layer: titles.indexOf(title) } : { mode: AUTO };
}

export const chooseTarget = (chosen) => updateView({ targets: { [JSON.stringify(level().layers)]: chosen } });

// A stroke is about to start a new layer, which is then the chosen one.
export function expectLayer({ layer }) {
  const titles = JSON.stringify(level().layers.toSpliced(layer + 1, 0, ""));
  updateView({ targets: { ...work().view.targets, [titles]: { layer: layer + 1 } } });
}

export const isInside = ([x, y], [columns, rows] = grid().cells) => x >= 0 && y >= 0 && x < columns && y < rows;
export const topOf = ([x, y], tops = grid().tops) => (tops && isInside([x, y]) ? tops[y * grid().cells[0] + x] : -1);

// How far above the floor a cell is painted: on its own top, unless a layer among several is chosen.
export function riseAt(cell, { layer } = target(), tops) {
  return layer !== undefined && level().layers.length > 1 ? level().rises[layer] : Math.max(topOf(cell, tops), 0);
}

// The cell that shows at a point of the picture. A block hides those behind it, with its sides too.
export function cellAt([x, y], { layer } = target(), tops = grid().tops) {
  const lifted = (rise) => floorAt([x, y + rise]).map(Math.floor);
  if (layer !== undefined && level().layers.length > 1) return lifted(level().rises[layer]);
  for (let rise = tops?.reduce((most, top) => Math.max(most, top)) ?? 0; rise > 0; rise--) {
    if (topOf(lifted(rise), tops) >= rise) return lifted(rise);
  }
  return lifted(0);
}

// From a point of the picture to columns and rows, with their fractions; and back.
export function floorAt([x, y]) {
  const { origin, across, down } = grid();
  const [dx, dy] = [x - origin[0], y - origin[1]];
  const area = across[0] * down[1] - across[1] * down[0];
  return [(dx * down[1] - dy * down[0]) / area, (dy * across[0] - dx * across[1]) / area];
}

export function pointAt([column, row], rise = 0) {
  const { origin, across, down } = grid();
  return [origin[0] + column * across[0] + row * down[0], origin[1] + column * across[1] + row * down[1] - rise];
}

// The corners of a cell, or of a block of cells that starts with it.
export function outlineOf([left, top], rise, [columns, rows] = [1, 1]) {
  const [right, bottom] = [left + columns, top + rows];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map((corner) => pointAt(corner, rise));
}
