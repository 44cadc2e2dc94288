// The player's side of the table: the notice, the hand and the buttons, and what they show on the
// board. No single press makes a move: its result is shown first, to confirm or to take back.

import { Countdown } from "./clock.js";
import { arm } from "./dialog.js";
import { button, element, refill } from "./dom.js";
import { Draft } from "./draft.js";
import { Hand, rankOf } from "./hand.js";
import { markOffers, markPast } from "./marks.js";
import { situation } from "./situation.js";
import { say } from "./words.js";

export class Turn {
  busy = false; // Whether a request is waiting for its answer, or marbles are moving.
  byKeyboard = false;
  shown = []; // The trips of the move in the making that the board has already shown.
  hand = new Hand((slot) => this.pickCard(slot));
  clock = new Countdown();
  headline = element("h2#headline");
  prompt = element("p#prompt");
  power = element("small#power");
  notice = element("div#notice", {}, this.clock.node);
  actions = element("div#actions");
  confirm = button("#confirm.primary");

  /** `table` has the board and the latest messages. */
  constructor(table) {
    this.table = table;
    this.notice.append(element("div", { role: "status" }, this.headline, this.prompt, this.power));
    addEventListener("pointerdown", () => (this.byKeyboard = false));
    addEventListener("keydown", ({ key }) => {
      this.byKeyboard = true;
      if (key === "Escape" && !document.querySelector("dialog")) this.takeBack();
    });
  }

  ask(message) {
    if (this.busy) return;
    this.busy = true;
    this.table.send({ ...message, ply: this.table.update.ply });
  }

  /** Drop the move in the making. */
  reset() {
    this.draft = new Draft((card, legs) => this.ask({ type: "choose", card, legs }));
    this.shown = [];
    this.busy = false;
    this.table.board.arrange(this.table.update.marbles);
  }

  pickCard(slot) {
    if (this.busy) return;
    this.reset();
    this.draft.slot = slot;
    if (this.table.myTurn) this.draft.ask(this.table.update.hand[slot], []);
    else this.render();
  }

  pickPlace(place) {
    const { board, myTurn } = this.table;
    if (this.busy || !myTurn) return;
    if (!this.draft.choices) this.draft.problem = { text: say("Pick a card first.") };
    else this.draft.pickPlace(place, (at) => board.marbleAt(at)?.dataset.seat);
    if (!this.busy) this.render();
  }

  takeBack() {
    if (this.busy || !this.draft) return;
    if (!this.draft.takeBack()) this.reset();
    if (!this.busy) this.render();
  }

  async onChoices(choices) {
    const { board, update } = this.table;
    if (choices.ply !== update.ply) return;
    if (choices.hint) {
      this.reset();
      this.draft.slot = update.hand.indexOf(choices.card);
    }
    await this.showTrips(choices.trips);
    board.arrange(choices.marbles);
    this.draft.accept(choices);
    this.busy = false;
    this.render();
  }

  /** Animate the trips that the board has not shown yet. */
  async showTrips(trips) {
    const same = (trip, i) => JSON.stringify(trip) === JSON.stringify(trips[i]);
    const fresh = this.shown.every(same) ? trips.slice(this.shown.length) : [];
    this.shown = trips;
    if (!fresh.length) return;
    this.busy = true;
    markOffers(this.table.board, {});
    await this.table.board.animate(fresh);
  }

  onProblem({ text, message, refusal }) {
    this.busy = false;
    this.draft.problem = { text: text ?? message, place: refusal?.place };
    this.render();
  }

  render() {
    const { table, draft } = this;
    const { board, update, myTurn } = table;
    const { choices, problem, picked, slot } = draft;
    const ready = choices?.legs.length > 0 && !draft.offers.length;
    const hadFocus = this.holdsFocus();
    const { headline, prompt, buttons = [] } = situation(table);

    this.headline.textContent = ready ? say("Play this?") : headline;
    const next = choices && !update.giving && draft.prompt;
    this.prompt.textContent = problem?.text ?? (next || prompt || "");
    const card = update.hand[slot];
    this.power.textContent = card && !ready ? table.setting.powers[rankOf(card)] : "";
    const loud = myTurn || update.over || buttons.some(Boolean);
    this.notice.className = problem ? "problem" : loud ? "loud" : "";
    this.hand.mark(slot, myTurn && update.playable.length ? update.playable : null);
    refill(this.actions, ...(myTurn ? this.buttons() : buttons));

    const colors = table.players.map(({ color }) => color);
    const moved = this.shown.flatMap(({ way }) => [way[0], way.at(-1)]);
    const safe = update.safe.filter((place) => !moved.includes(place));
    markPast(board, { trips: this.shown.length ? this.shown : table.trail, safe, colors });
    // With nothing to offer, the prompt speaks of the first marble that has a reason.
    const [stuck] =
      myTurn && !ready && !draft.offers.length ? Object.keys((choices ?? update).why) : [];
    const fault = problem ? problem.place : stuck;
    const marks = { sources: draft.sources, picked, offers: draft.reach, fault };
    markOffers(board, marks, (place) => this.pickPlace(place));
    if (this.byKeyboard && hadFocus) this.focusNext();
  }

  buttons() {
    const { choices, ways } = this.draft;
    if (!choices) return [button("#hint.quiet", say("Hint"), () => this.ask({ type: "hint" }))];
    const back = button("#back.quiet", say("Take back"), () => this.takeBack());
    const manners = {
      move: say("Move there"),
      swap: say("Change places"),
      sweep: say("Sweep the way"),
    };
    const way = ({ manner, leg }) =>
      button(`#way-${manner}.primary`, manners[manner], () => this.draft.add(leg));
    if (ways.length) return [...ways.map(way), back];
    if (!choices.move) return [back];
    // Without legs it is a discard or a gift, and the library's words for it are the label.
    this.confirm.textContent = choices.legs.length ? say("Play") : choices.text;
    if (this.armedFor !== choices)
      arm(this.confirm, () => this.ask({ type: "move", move: choices.move }));
    this.armedFor = choices;
    return [this.confirm, back];
  }

  /** Whether the focus is in the game, or has been lost with something that was redrawn. */
  holdsFocus() {
    const focused = document.activeElement;
    const parts = [this.table.board.node, this.hand.node, this.actions];
    return focused === document.body || parts.some((part) => part.contains(focused));
  }

  focusNext() {
    const { slot, ways, choices } = this.draft;
    const cards = this.hand.node;
    if (!choices && cards.contains(document.activeElement)) return;
    const next =
      (!ways.length && this.table.board.over.querySelector("[tabindex]")) ||
      this.actions.querySelector(".primary") ||
      cards.children[slot] ||
      cards.querySelector(":not(.dull).card");
    next?.focus({ preventScroll: true });
  }
}
