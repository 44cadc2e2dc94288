// Small helpers for the page. Text only ever enters it as text nodes, so a name is never markup.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function dot(color) {
  const node = element("span", { className: "dot" });
  node.style.backgroundColor = color;
  return node;
}

/** Show one of the page's screens and hide the others. */
export function show(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}
