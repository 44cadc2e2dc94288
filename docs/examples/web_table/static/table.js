// The game screen. It knows no rule: the server says which legs may follow, and why others may not.

import { Board } from "./board.js";
import { cardButton, cardName } from "./cards.js";
import { $, dot, element, show } from "./dom.js";
import { logMove } from "./log.js";

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

export class Table {
  latest = null; // The update on show.
  slot = null; // The position in the hand of the card that has been picked.
  draft = null; // The server's last choices for that card, with the legs so far.
  picked = null; // The place of the marble that is to take the next leg.
  asking = false; // Whether a request is waiting for its answer.
  backlog = 0;
  queue = Promise.resolve();

  constructor(send) {
    this.send = send;
    this.board = new Board((place) => this.pickPlace(place));
    $("#finish").onclick = () => this.ask({ type: "move", move: this.draft.choices.move });
    $("#discard").onclick = () => this.ask({ type: "move", move: `discard ${this.draft.card}` });
    $("#cancel").onclick = () => this.restart();
  }

  /** Handle messages in order, each once the last one's animation is over. */
  receive(message) {
    this.backlog += 1;
    this.queue = this.queue
      .then(() => this.handle(message))
      .catch(reportError)
      .finally(() => (this.backlog -= 1));
  }

  async handle(message) {
    if (message.type === "update") return this.onUpdate(message);
    if (message.type === "choices") return this.onChoices(message);
    this.asking = false;
    this.render(message.refusal ?? message);
  }

  async onUpdate(update) {
    const { view, events, seats } = update;
    show("table");
    logMove(events, seats);
    this.asking = true;
    if (this.latest && this.backlog <= 2) {
      this.board.mark({});
      await this.board.animate(events);
    }
    this.latest = update;
    this.asking = false;
    this.board.draw(update.svg);
    const me = seats[view.seat];
    $("#who").replaceChildren(me ? dot(me.color) : "", element("bdi", {}, me?.name ?? "Watching"));
    const top = view.discards.at(-1);
    $("#piles").textContent =
      `Stock: ${view.stock_size} · Last card: ${top ? cardName(top) : "none"}`;
    $("#hand").replaceChildren(...view.hand.map((card) => cardButton(card, view.rules)));
    $("#table").dataset.ply = view.ply;
    this.restart();
  }

  async onChoices(draft) {
    const { move, legs, events, marbles } = draft.choices;
    if (move && !legs.length) return this.request({ type: "move", move });
    this.board.mark({});
    await this.board.animate(events);
    this.board.arrange(marbles);
    this.draft = draft;
    this.asking = false;
    this.pickMarble(null);
  }

  /** Send a request for a click, unless the last click has had no answer yet. */
  ask(message) {
    if (!this.asking) this.request(message);
  }

  request(message) {
    this.asking = true;
    this.send({ ...message, ply: this.latest.view.ply });
  }

  restart() {
    if (this.asking) return;
    this.slot = this.draft = this.picked = null;
    this.board.arrange(this.latest.view.marbles);
    this.render();
  }

  pickCard(slot) {
    if (this.asking) return;
    this.slot = slot;
    this.ask({ type: "choose", card: this.latest.view.hand[slot], legs: [] });
  }

  pickPlace(place) {
    if (!this.draft || this.asking) return;
    const { card, legs } = this.draft;
    const { picked, sources, targets } = this;
    if (!picked) this.pickMarble(this.board.marbleAt(place) ? place : null);
    else if (place === picked) this.pickMarble(null);
    else if (sources.includes(place) && !targets.includes(place)) this.pickMarble(place);
    // A leg that was not offered is sent too: the answer is the reason why not.
    else this.ask({ type: "choose", card, legs: [...legs, `${picked}-${place}`] });
  }

  /** Pick a marble, or none. If only one can move, it is picked already. */
  pickMarble(place) {
    this.picked = place ?? (this.sources.length === 1 ? this.sources[0] : null);
    this.render();
  }

  get legs() {
    // In the order of their holes, which is the order in which the Tab key visits them.
    const legs = this.draft?.choices.legs.toSorted(byNumber) ?? [];
    return legs.map((leg) => leg.split("-"));
  }

  get sources() {
    return [...new Set(this.legs.map(([source]) => source))];
  }

  get targets() {
    return this.legs.filter(([source]) => source === this.picked).map(([, target]) => target);
  }

  get myTurn() {
    const { view, stopped } = this.latest;
    return view.seat === view.turn && !view.over && !stopped;
  }

  render(problem) {
    const { draft, picked, targets, myTurn } = this;
    const { playable, discardable } = this.latest;
    const [headline, prompt] = this.words();
    $("#headline").textContent = headline;
    $("#prompt").textContent = problem?.message ?? prompt;
    $("#notice").className = problem ? "problem" : myTurn || this.latest.view.over ? "loud" : "";
    document.title = `${myTurn ? "Your turn · " : ""}Pegs & Marbles`;

    [...$("#hand").children].forEach((button, slot) => {
      const { card } = button.dataset;
      button.onclick = () => this.pickCard(slot);
      button.disabled = !myTurn;
      button.ariaPressed = slot === this.slot;
      button.classList.toggle("dull", myTurn && ![...playable, ...discardable].includes(card));
    });
    $("#cancel").hidden = !draft;
    $("#finish").hidden = !draft?.choices.move;
    $("#discard").hidden = !discardable.includes(draft?.card) || draft.legs.length > 0;
    if (draft) $("#discard").textContent = `Discard ${cardName(draft.card)}`;

    const sources = this.sources.filter((place) => place !== picked);
    this.board.mark({ sources, targets, picked, fault: problem?.place });
  }

  /** The headline, and what to do next. */
  words() {
    const { view, seats, playable, stopped } = this.latest;
    if (view.over) {
      const names = view.winners.map((seat) => seats[seat].name);
      const verb = names.length > 1 ? "win" : "wins";
      return [`${new Intl.ListFormat("en").format(names)} ${verb}!`, `It took ${view.ply} moves.`];
    }
    if (stopped) return ["No winner", `The game has stopped at the limit of ${view.ply} moves.`];
    if (!this.myTurn) return [`${seats[view.turn].name} is to move`, ""];
    if (!playable.length && !this.picked)
      return ["Nothing can be played", "Pick a card to discard."];
    return ["Your turn", this.nextStep()];
  }

  nextStep() {
    if (!this.draft) return "Pick a card.";
    const orFinish = this.draft.choices.move ? ", or finish here." : ".";
    if (this.targets.length) return `Pick where the marble goes${orFinish}`;
    if (this.picked) return "This marble has no move with this card. Pick a hole to see why.";
    if (!this.sources.length) return `${cardName(this.draft.card)} cannot be played now.`;
    return `Pick a ${this.draft.legs.length ? "second" : "ringed"} marble${orFinish}`;
  }
}
