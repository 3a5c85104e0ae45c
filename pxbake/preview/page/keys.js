// The keyboard's shortcuts.

import { redo, undo } from "./edits.js";
import { newSeed } from "./panel.js";
import { step, togglePause } from "./player.js";
import { startSearch } from "./shelf.js";
import { zoomBy, zoomToFit } from "./stage.js";
import { brushes, chooseSymbol } from "./world.js";

const PLAIN = {
  " ": togglePause,
  ",": () => step(-1),
  ".": () => step(1),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  0: zoomToFit,
  n: newSeed,
  "/": startSearch,
};

export function startKeys() {
  addEventListener("keydown", (event) => {
    const action = !event.defaultPrevented && actionFor(event);
    if (!action) return;
    // This also keeps a box from undoing its own text as well.
    event.preventDefault();
    action();
  });
}

function actionFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const letter = key.toLowerCase();
  if (altKey || target.id === "search") return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letter];
  if (target.matches("select, [type=text]") || (key === " " && target.matches("button, [type=checkbox]")))
    return undefined;
  return brushes().some((brush) => brush.symbol === key) ? () => chooseSymbol(key) : PLAIN[letter];
}
