// The keyboard's shortcuts. A field that is being typed in keeps its own keys, Ctrl-Z too, until Escape leaves it.

import { redo, undo } from "./edits.js";
import { cancelStroke } from "./flame.js";
import { cancelPainting, erasePicked } from "./paint.js";
import { newSeed } from "./panel.js";
import { step, togglePause } from "./player.js";
import { startSearch } from "./shelf.js";
import { zoomBy, zoomToFit } from "./stage.js";
import { brushes, chooseSymbol } from "./world.js";

const FIELDS = "textarea, [type=text], [type=search], [type=number]";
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
  delete: erasePicked,
  backspace: erasePicked,
  escape: () => [cancelPainting, cancelStroke].forEach((cancel) => cancel()),
};

export function startKeys() {
  addEventListener("keydown", (event) => {
    const action = !event.defaultPrevented && !event.target.closest("dialog") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function actionFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const letter = key.toLowerCase();
  if (key === "Escape" && target.matches(`select, ${FIELDS}`)) return () => target.blur();
  if ((altKey && key !== "Escape") || target.matches(FIELDS)) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letter];
  if (target.matches("select") || (key === " " && target.matches("button, summary, [type=checkbox]"))) return undefined;
  return brushes().some((brush) => brush.symbol === key) ? () => chooseSymbol(key) : PLAIN[letter];
}
