// The player's cards. They arrive as text, such as "10D" or "JK".

import { button, element, refill } from "./dom.js";
import { say } from "./words.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export const rankOf = (card) => (card === "JK" ? "joker" : card.slice(0, -1));
const suitOf = (card) => `${SUITS[card.at(-1)] ?? "★"}\ufe0e`; // As a letter, never as an emoji.
export const faceOf = (card) => (card === "JK" ? say("Joker") : rankOf(card) + suitOf(card));

export class Hand {
  node = element("div#hand", { role: "group", ariaLabel: say("Your hand") });

  constructor(onPick) {
    this.onPick = onPick;
  }

  deal(cards, { powers, cards: names }) {
    const buttons = cards.map((card, slot) => {
      const node = button(`#slot-${slot}.card`, "", () => this.onPick(slot));
      const power = powers[rankOf(card)];
      node.append(element("strong", {}, faceOf(card)), element("span", {}, power));
      Object.assign(node.dataset, { card, suit: suitOf(card) });
      return Object.assign(node, { ariaLabel: `${names[card]}: ${power}` });
    });
    refill(this.node, ...buttons);
  }

  /** Lift the card that has been picked. If `lit` is given, the cards that are not in it fade. */
  mark(picked, lit) {
    [...this.node.children].forEach((node, slot) => {
      node.ariaPressed = slot === picked;
      node.classList.toggle("dull", Boolean(lit) && !lit.includes(node.dataset.card));
    });
  }
}
