// The thing that is picked in a level, and its properties.

import { byId, element } from "./dom.js";
import { erasePicked } from "./paint.js";
import { watch } from "./state.js";
import { change, level } from "./world.js";

const picked = () => level()?.picked;
// The keys that the rows were built for.
let built;

export function startProperties() {
  byId("erase-picked").onclick = erasePicked;
  watch(() => [JSON.stringify(picked())], show);
}

function show() {
  byId("picked").hidden = !picked();
  if (!picked()) return void (built = undefined);
  const { name, kind, cell, layer, properties } = picked();
  byId("picked-name").textContent = kind && kind !== name ? `${name} (${kind})` : name;
  byId("picked-place").textContent = `column ${cell[0] + 1}, row ${cell[1] + 1}`;
  // Rows that stay are not built again, since one of them may be typed in.
  const keys = JSON.stringify([layer, cell, properties?.map(({ key }) => key)]);
  if (keys !== built) {
    const hadFocus = byId("properties").contains(document.activeElement);
    byId("properties").replaceChildren(
      ...(properties ? [...properties, { key: "", value: "", given: null }] : []).map(row),
    );
    if (hadFocus) byId("properties").lastChild?.firstChild.focus();
    built = keys;
  }
  properties?.forEach(({ value, given }, number) => {
    const [, box, revert] = byId("properties").children[number].children;
    if (box !== document.activeElement || box.value === box.defaultValue) box.value = value;
    box.defaultValue = value;
    revert.disabled = value === given;
  });
}

// One that the spec gives keeps its name, and can only go back to the spec's value.
function row({ key, value, given }) {
  const box = (text, placeholder) =>
    element("input", { type: "text", defaultValue: text, placeholder, ariaLabel: placeholder, spellcheck: false });
  const [name, typed] = [box(key, key ? "name" : "new property"), box(value, "value")];
  const revert = element(
    "button",
    { title: given === null ? "Remove" : `Back to ${given}` },
    given === null ? "✕" : "↺",
  );
  const made = element("div", {}, name, typed, revert);
  name.readOnly = given !== null;
  revert.disabled = !key;
  revert.onclick = () => send(made);
  made.onchange = (event) => (key || event.target === typed || typed.value) && name.value.trim() && send();
  made.onkeydown = ({ key: pressed, target }) => {
    if (pressed === "Escape") target.value = target.defaultValue;
    if (pressed === "Enter" && target === name) typed.focus();
  };
  return made;
}

function send(without) {
  const rows = [...byId("properties").children].filter((each) => each !== without);
  const pairs = rows.map(({ children: [name, box] }) => [name.value.trim(), box.value]).filter(([key]) => key);
  change({ kind: "properties", layer: picked().layer, cell: picked().cell, properties: Object.fromEntries(pairs) });
}
