// The list of the latest moves, worded from their events.

import { cardName } from "./cards.js";
import { $, dot, element } from "./dom.js";

const KEPT = 7;

export function logMove(events, seats) {
  if (!events.length) return;
  const [{ type, seat, card }] = events;
  const name = (seat) => element("bdi", {}, seats[seat].name);
  const verb = type === "card_played" ? "played" : "discarded";
  const line = element("li", {}, dot(seats[seat].color), name(seat), ` ${verb} ${cardName(card)}`);
  for (const event of events) {
    if (event.type === "marble_bumped") line.append(", bumping ", name(event.seat));
  }
  $("#log").prepend(line);
  $("#log").children[KEPT]?.remove();
}
