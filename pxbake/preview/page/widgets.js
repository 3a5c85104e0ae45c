// One control as a row of the panel. `change(value, gesture)` reports; `show(value)` follows the state.

import { element, say } from "./dom.js";

const SIZE = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i;

const PARSERS = {
  number(text, { limits: [low, high] = [-Infinity, Infinity] }) {
    const value = text === "" ? NaN : Number(text);
    if (!Number.isFinite(value)) throw new Error("Type a number.");
    if (value < low || value > high) throw new Error(`Type a number from ${low} to ${high}.`);
    return value;
  },
  size(text) {
    const [, width, height] = text.match(SIZE) ?? [];
    if (!width) throw new Error("Type a size, such as 32 or 32x16.");
    return height ? `${width}x${height}` : Number(width);
  },
};

export function widget(control, change) {
  const problem = element("small", { className: "problem", role: "alert", hidden: true });
  const make = { choice: menu, switch: checkbox, text: textArea }[control.type] ?? slider;
  const { inputs, show } = make(control, change, problem);
  const id = (inputs.at(-1).id = `control-${control.label}`);
  const label = element("label", { htmlFor: id }, control.label);
  const note = element("small", { className: "note" }, control.note ?? "");
  const title = element("div", { className: "title" }, label, " ", note);
  return {
    row: element("div", { className: `control ${control.type}` }, title, ...inputs, problem),
    title,
    note,
    show,
  };
}

function menu({ choices }, change) {
  const select = element("select", {}, ...choices.map((value) => element("option", { value }, value)));
  select.onchange = () => change(select.value);
  return { inputs: [select], show: (value) => (select.value = value) };
}

function checkbox(control, change) {
  const box = element("input", { type: "checkbox", onchange: () => change(box.checked) });
  return { inputs: [box], show: (value) => (box.checked = value) };
}

function textArea(control, change) {
  let gesture = {};
  const area = element("textarea", { rows: 4, spellcheck: false, onblur: () => (gesture = {}) });
  area.oninput = () => change(area.value, gesture);
  return { inputs: [area], show: (value) => area.value !== value && (area.value = value) };
}

// A size with two sides keeps its proportions.
function atWidth(size, width) {
  const [, before, height] = String(size).match(SIZE) ?? [];
  return height ? `${width}x${Math.max(Math.round((height * width) / before), 1)}` : width;
}

// A slider for the usual range, and a box that takes any value.
function slider(control, change, problem) {
  const [min, max, step] = control.span;
  const range = element("input", { type: "range", min, max, step, tabIndex: -1, ariaLabel: `${control.label} slider` });
  const box = element("input", { type: "text", autocomplete: "off", spellcheck: false });
  const sized = (to) => (control.type === "size" ? atWidth(shape, to) : to);
  // `atStart` is the value from before this gesture, and `undone` the one that Ctrl-Z took back.
  let current, beforeTyping, atStart, undone;
  // The size whose proportions a step keeps: the last that didn't come from one, so that no rounding adds up.
  let shape;
  let gesture = {};
  let typing = false;

  function show(value) {
    current = value;
    if (typing || atStart === undefined) shape = value;
    range.value = parseFloat(value);
    if (typing) return;
    beforeTyping = box.value = value;
    say(problem, "");
  }

  function finish() {
    [gesture, atStart, undone] = [{}, undefined, undefined];
    show(current);
  }

  // What can't be read changes nothing: the value from before the typing stands, and the message says so.
  box.oninput = () => {
    typing = true;
    atStart ??= current;
    try {
      change(PARSERS[control.type](box.value.trim(), control), gesture);
      say(problem, "");
    } catch (error) {
      change(beforeTyping, gesture);
      say(problem, `${error.message} It stays ${beforeTyping}.`);
    }
    typing = false;
  };
  box.onkeydown = (event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (steps) {
      event.preventDefault();
      const from = parseFloat(current);
      const to = Number((from + steps * step * (event.shiftKey ? 10 : 1)).toFixed(6));
      atStart ??= current;
      // It stops at the slider's end, unless it is past that already.
      change(sized(Math.min(Math.max(to, Math.min(min, from)), from > max ? Infinity : max)), gesture);
    }
    // Ctrl-Z takes back only what was done in this box.
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndo) event.preventDefault();
    if (isUndo && event.shiftKey) change(undone ?? current, gesture);
    else if (isUndo || event.key === "Escape") {
      if (atStart !== undefined && atStart !== current) {
        undone = current;
        change(atStart, gesture);
      }
      show(current);
    }
    if (event.key === "Enter") show(current);
  };
  range.oninput = () => {
    atStart ??= current;
    change(sized(range.valueAsNumber), gesture);
  };
  range.onchange = box.onblur = finish;
  return { inputs: [range, box], show };
}
