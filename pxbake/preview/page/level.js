// A level's text as layers of cells. A line that isn't painted on stays exactly as it was typed.

const PARTING = /^\s*-{3,}\s*(.*)/;

export const cellsOf = (line = "") => [
  ...line
    .normalize("NFC")
    .replace(/[\ufe0e\ufe0f]/g, "")
    .trimEnd(),
];
const rowCount = (lines) => lines.findLastIndex((line) => line.trim()) + 1;

// It parts the layers as `parse_level` does, for which dashes before any symbol only name the first one.
export function parseLevel(text) {
  const layers = [{ lines: [] }];
  for (const line of text ? text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/) : []) {
    if (PARTING.test(line)) layers.push({ parting: line, lines: [] });
    else layers.at(-1).lines.push(line);
  }
  const before = layers.length > 1 && !rowCount(layers[0].lines) ? layers.shift().lines : [];
  return { before, layers, newline: text.match(/\r\n|\r|\n/)?.[0] ?? "\n" };
}

export function textOf({ before, layers, newline }) {
  const lines = layers.flatMap(({ parting, lines }, number) => {
    // Without dashes of its own, an empty first layer would vanish.
    const needsParting = number > 0 || (layers.length > 1 && !rowCount(lines));
    return [...(parting || needsParting ? [parting ?? "---"] : []), ...lines];
  });
  return [...before, ...lines].map((line) => line + newline).join("");
}

export const titleOf = (layer) => layer.parting?.match(PARTING)[1].trim() ?? "";
export const symbolAt = (layer, [column, row]) => cellsOf(layer?.lines[row])[column] ?? " ";

export function sizeOf({ layers }) {
  const widths = layers.flatMap(({ lines }) => lines.map((line) => cellsOf(line).length));
  return [Math.max(0, ...widths), Math.max(0, ...layers.map(({ lines }) => rowCount(lines)))];
}

// With a `parting`, a new layer is put in at that number.
export function painted(level, { number, parting }, cells, symbol) {
  const layer = parting ? { parting, lines: [] } : level.layers[number];
  const lines = [...layer.lines];
  for (const [row, inRow] of Map.groupBy(cells, ([, row]) => row)) {
    const symbols = cellsOf(lines[row]);
    const changed = inRow.filter(([column]) => (symbols[column] ?? " ") !== symbol);
    for (const [column] of changed) symbols[column] = symbol;
    if (changed.length)
      lines[row] = Array.from(symbols, (each) => each ?? " ")
        .join("")
        .trimEnd();
  }
  if (!lines.length) return level;
  const withGaps = { ...layer, lines: Array.from(lines, (line) => line ?? "") };
  return { ...level, layers: level.layers.toSpliced(number, parting ? 0 : 1, withGaps) };
}

export const withoutLayer = (level, number) => ({ ...level, layers: level.layers.toSpliced(number, 1) });

// One side moves out by some cells, or in if that is negative. `goesOn` tells which symbols run on into new cells.
export function resized(level, [columns, rows], side, by, goesOn) {
  const carried = (symbol) => (goesOn(symbol) ? symbol : " ");
  const moved = (list, atStart, carry) => {
    if (by < 0) return atStart ? list.slice(-by) : list.slice(0, by);
    const added = Array(by).fill(carry(list.at(atStart ? 0 : -1)));
    return atStart ? [...added, ...list] : [...list, ...added];
  };
  const layers = level.layers.map((layer) => {
    const grid = Array.from({ length: rows }, (_, row) => {
      const symbols = cellsOf(layer.lines[row]);
      return Array.from({ length: columns }, (_, column) => symbols[column] ?? " ");
    });
    const changed =
      side === "left" || side === "right"
        ? grid.map((row) => moved(row, side === "left", carried))
        : moved(grid, side === "top", (row) => row.map(carried));
    const lines = changed.map((row) => row.join("").trimEnd());
    return { ...layer, lines: lines.slice(0, rowCount(lines)) };
  });
  return { ...level, layers };
}
