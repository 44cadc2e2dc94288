// The host's screen: a link for each person, and one for spectators.

import { $, dot, element, show } from "./dom.js";

export function showLinks({ seats, spectator }) {
  const rows = [...seats, { name: "Spectators", color: "transparent", key: spectator }];
  $("#links ul").replaceChildren(...rows.map(row));
  show("links");
}

function row({ name, color, key }) {
  const label = element("strong", {}, dot(color), element("bdi", {}, name));
  if (!key) return element("li", {}, label, element("span", { className: "hint" }, "A bot plays."));

  const href = new URL(`#${key}`, location.href).href;
  const field = element("input", { value: href, readOnly: true, ariaLabel: `Link for ${name}` });
  const copy = element("button", {}, "Copy");
  copy.onclick = async () => {
    field.select(); // Plain HTTP has no clipboard, so the link is left ready to copy.
    await navigator.clipboard?.writeText(href);
    if (navigator.clipboard) copy.textContent = "Copied";
  };
  const open = element("a", { href, target: "_blank", className: "button primary" }, "Open");
  return element("li", {}, label, field, copy, open);
}
