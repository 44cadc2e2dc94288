// How cards look. They arrive as text, such as "10D" or "JK".

import { element } from "./dom.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

const rankOf = (card) => (card === "JK" ? "joker" : card.slice(0, -1));

export const cardName = (card) => (card === "JK" ? "Joker" : rankOf(card) + SUITS[card.at(-1)]);

/** A button with the card's face, and its powers under these rules. */
export function cardButton(card, rules) {
  const powers = (rules.cards[rankOf(card)] || "no power").split(", ");
  const button = element(
    "button",
    { className: "card" },
    element("strong", {}, cardName(card)),
    ...powers.map((power) => element("span", {}, power)),
  );
  Object.assign(button.dataset, { card, suit: SUITS[card.at(-1)] ?? "★" });
  return button;
}
