// The whole story of the game, the latest line first. Earlier chapters are fetched when wanted.

import { button, dot, element } from "./dom.js";
import { say } from "./words.js";

export class Story {
  list = element("ol#log", { role: "log" });
  more = button("#earlier.quiet.small", say("Earlier moves"));
  node = element("div", {}, this.list, this.more);

  constructor(send) {
    this.more.onclick = () => send({ type: "story", before: this.first });
  }

  clear(colors) {
    this.colors = colors;
    this.first = null;
    this.list.replaceChildren();
  }

  addLater(lines) {
    this.list.prepend(...this.items(lines));
  }

  addEarlier({ first, before, lines }) {
    if (this.first !== null && before !== this.first) return; // It was asked for twice.
    this.first = first;
    this.list.append(...this.items(lines));
    this.more.hidden = first === 0;
  }

  items(lines) {
    const item = ({ seat, text, note }) =>
      element(
        note ? "li.note" : "li",
        {},
        dot(this.colors[seat] ?? "transparent"),
        element("span", {}, text),
      );
    return lines.map(item).reverse();
  }
}
