// Small pieces of the page. Users' text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showError(id, message) {
  byId(id).hidden = !message;
  byId(id).textContent = message ? `error: ${message}` : "";
}

// The largest zoom at which every pixel covers the same whole number of screen pixels.
export function fitCrisply(canvas) {
  const stage = canvas.parentElement;
  const room = Math.min(stage.clientWidth / canvas.width, stage.clientHeight / canvas.height) * devicePixelRatio;
  const zoom = (room >= 1 ? Math.floor(room) : room) / devicePixelRatio;
  canvas.style.width = `${canvas.width * zoom}px`;
  canvas.style.height = `${canvas.height * zoom}px`;
}

function row(id, label, ...inputs) {
  inputs.at(-1).id = id;
  return element("div", { className: "control" }, element("label", { htmlFor: id, title: label }, label), ...inputs);
}

// A slider for the usual range, and a box that takes any number.
export function slider(id, label, value, [min, max, step], change) {
  const range = element("input", { type: "range", min, max, step, value, ariaLabel: `${label} slider` });
  const box = element("input", { type: "number", step, value });
  for (const [moved, other] of [[range, box], [box, range]]) {
    moved.oninput = () => {
      if (!Number.isFinite(moved.valueAsNumber)) return;
      other.value = moved.value;
      change(moved.valueAsNumber);
    };
  }
  return row(id, label, range, box);
}

export function menu(id, label, value, choices, change) {
  const select = element("select", {}, ...choices.map((choice) => element("option", { value: choice }, choice)));
  select.value = value;
  select.onchange = () => change(select.value);
  return row(id, label, select);
}

export function checkbox(id, label, checked, change) {
  return row(id, label, element("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }));
}
