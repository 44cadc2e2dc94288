// A move in the making. It knows no rule: the server says which legs may follow, and why others
// may not. Nothing in here makes the move; only the player's confirmation does.

import { say } from "./words.js";

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

export class Draft {
  slot = null; // The position in the hand of the card that has been picked.
  choices = null; // The server's last answer for that card, with the legs so far.
  picked = null; // The place of the marble that is to take the next leg.
  ways = []; // Legs of different manners between the same two places, if the player must say which.
  problem = null; // Why the last click did nothing, and the place at fault.

  constructor(ask) {
    this.ask = ask;
  }

  get offers() {
    return this.choices?.offers ?? [];
  }

  /** In the order of their holes, which is the order in which the keyboard visits them. */
  get sources() {
    return [...new Set(this.offers.map(({ source }) => source))].sort(byNumber);
  }

  /** The offers for the marble that has been picked, the shortest first. */
  get reach() {
    const own = this.offers.filter(({ source }) => source === this.picked);
    return own.sort((a, b) => a.steps - b.steps);
  }

  accept(choices) {
    this.choices = choices;
    this.pickMarble(this.sources.length === 1 ? this.sources[0] : null);
  }

  pickMarble(place) {
    Object.assign(this, { picked: place, ways: [], problem: null });
  }

  /** `seatAt` gives the owner of the marble on a place, if there is one. */
  pickPlace(place, seatAt) {
    const { picked, sources, choices } = this;
    const ways = this.reach.filter(({ target }) => target === place);
    const why = choices.legs.length ? null : choices.why[place];
    if (choices.legs.length && !sources.length) return;
    if (ways.length === 1) this.add(ways[0].leg);
    else if (ways.length) Object.assign(this, { ways, problem: null });
    else if (place === picked) this.pickMarble(sources.length > 1 ? null : picked);
    else if (sources.includes(place)) this.pickMarble(place);
    else if (why) this.problem = { text: why, place };
    // A leg that was not offered is sent too: the answer is the reason why not.
    else if (picked && seatAt(place) !== seatAt(picked)) this.add(`${picked}-${place}`);
    else if (seatAt(place)) this.problem = { text: say("This marble cannot be moved now."), place };
  }

  add(leg) {
    this.ask(this.choices.card, [...this.choices.legs, leg]);
  }

  /** Undo the last click. Returns false if that was the card's. */
  takeBack() {
    const { card, legs = [] } = this.choices ?? {};
    if (this.ways.length) this.ways = [];
    else if (this.picked && this.sources.length > 1) this.pickMarble(null);
    else if (legs.length) this.ask(card, legs.slice(0, -1));
    else return false;
    return true;
  }

  /** What to do next, once a card has been picked. */
  get prompt() {
    const { move, legs, text, why, steps_left } = this.choices;
    if (this.ways.length) return say("There is more than one way to get there.");
    if (!this.offers.length && legs.length) return text;
    if (!this.offers.length) {
      const [first, other] = new Set(Object.values(why));
      return other ? `${first} ${say("Pick another marble to see its reason.")}` : first;
    }
    const next = this.picked ? say("Pick where the marble goes.") : say("Pick a ringed marble.");
    const left = steps_left && say("Steps left: {steps}.", { steps: steps_left });
    return [move && legs.length && `${text}.`, left, next].filter(Boolean).join(" ");
  }
}
