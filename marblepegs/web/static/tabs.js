// Panels of which one shows at a time.

import { button, element } from "./dom.js";

/** Each panel is `[id, title, content]`. */
export function tabs(...panels) {
  const select = (chosen) =>
    panels.forEach(([id, , content], i) => {
      buttons[i].ariaPressed = id === chosen;
      content.hidden = id !== chosen;
    });
  const buttons = panels.map(([id, title]) => button(`#tab-${id}`, title, () => select(id)));
  select(panels[0][0]);
  const contents = element("div.panels", {}, ...panels.map(([, , content]) => content));
  return element("section#tabs", {}, element("div.tabs", {}, ...buttons), contents);
}
