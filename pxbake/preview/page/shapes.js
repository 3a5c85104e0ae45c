// The cells that each tool covers. A cell is [column, row].

import { cellsOf } from "./level.js";

// With no diagonal step, so that a quick stroke leaves a path or a wall in one piece.
export function line([x, y], [toX, toY]) {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  const cells = [[x, y]];
  for (let right = 0, below = 0; right < across || below < down; cells.push([x, y])) {
    if ((right + 0.5) * down < (below + 0.5) * across) [x, right] = [x + Math.sign(toX - x), right + 1];
    else [y, below] = [y + Math.sign(toY - y), below + 1];
  }
  return cells;
}

export function box([x, y], [toX, toY]) {
  const span = (from, to) => Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  return span(y, toY).flatMap((row) => span(x, toX).map((column) => [column, row]));
}

// All that is joined to the start by the same symbol.
export function region(layer, start, [columns, rows]) {
  const grid = Array.from({ length: rows }, (_, row) => cellsOf(layer?.lines[row]));
  const at = (x, y) => grid[y][x] ?? " ";
  const wanted = at(...start);
  const found = new Map([[String(start), start]]);
  for (const [x, y] of found.values()) {
    for (const cell of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      if (isInside(cell, [columns, rows]) && at(...cell) === wanted) found.set(String(cell), cell);
    }
  }
  return [...found.values()];
}

export const isInside = ([x, y], [columns, rows]) => x >= 0 && y >= 0 && x < columns && y < rows;
