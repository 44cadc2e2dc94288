// The host's form: a game, with any house rules on top of it, and who plays.

import { clockMenu } from "./clock.js";
import { button, dot, element, menu, picture, refill, setTitle, show } from "./dom.js";
import { request } from "./http.js";
import { keep, recall } from "./memory.js";
import { cardField, optionField } from "./options.js";
import { linkFinder, recentTables } from "./recent.js";
import { ruleList } from "./rules.js";
import { say } from "./words.js";

const TYPING_MS = 400;
const SEATING = ["players", "teams"];

export async function showLobby() {
  const lobby = new Lobby(await request("api/lobby"));
  await lobby.preview();
  setTitle(say("Set a table"));
  show(lobby.screen);
}

class Lobby {
  rules = {}; // The last rules that the server accepted, whole.
  previews = 0;

  constructor(form) {
    this.form = form;
    // Only what the host has set, so that another game or a reload loses none of it.
    const blank = {
      preset: Object.keys(form.games)[0],
      options: {},
      cards: {},
      seats: {},
      clock: 0,
    };
    this.draft = { ...blank, ...recall("draft") };
    this.games = element("div#games.choices", { role: "group", ariaLabel: say("Game") });
    this.seating = element("div.fields");
    this.players = element("div#players.fields");
    this.options = element("div.fields");
    this.cards = element("div.fields");
    this.problem = element("p#problem", { role: "alert" });
    this.undo = button("#undo", say("Clear the house rules"), () => this.clearHouseRules());
    this.deal = button("#deal.primary", say("Deal the cards"), () => this.createTable());
    this.board = element("div#preview");
    this.summary = element("div#summary");
    this.screen = this.build();
  }

  build() {
    const fold = (title, ...children) =>
      element("details", {}, element("summary", {}, title), ...children);
    const cardsHelp = say(
      "Type a card's powers, such as: {example}. A blank field keeps those that it shows in grey.",
      {
        example: "release, forward 11, back 4, split 7, swap",
      },
    );
    return element(
      "main#lobby",
      {},
      element(
        "div.sheet",
        {},
        recentTables(),
        element("h2", {}, say("Set a table")),
        element("p.hint", {}, say("Each person gets a link to a seat. Bots take the others.")),
        this.games,
        this.seating,
        this.players,
        element(
          "div.folds",
          {},
          fold(say("House rules"), this.options),
          fold(say("What the cards do"), element("p.hint", {}, cardsHelp), this.cards),
        ),
        element("div.foot", {}, this.problem, element("div.row", {}, this.deal, this.undo)),
        linkFinder(),
      ),
      element("aside", {}, this.board, this.summary),
    );
  }

  label = (text) => this.form.labels[text] ?? text;

  value(name) {
    const set = { ...this.rules, ...this.draft.options };
    return name in set ? set[name] : this.form.schema.properties[name].default;
  }

  /** Note a change, and soon show what the server makes of it. */
  edit(change, wait = 0) {
    change(this.draft);
    keep("draft", this.draft);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preview(), wait);
  }

  async preview() {
    clearTimeout(this.timer);
    const { preset, options, cards } = this.draft;
    const number = ++this.previews;
    const answer = await request("api/preview", { preset, options: { ...options, cards } }).catch(
      (error) => error,
    );
    if (number === this.previews) {
      this.problem.textContent = answer.message ?? "";
      if (answer.options) {
        this.rules = answer.options;
        this.board.replaceChildren(picture(answer.picture));
        this.summary.replaceChildren(ruleList(answer.rules));
      }
      this.render();
    }
    return answer.options;
  }

  render() {
    const { form, draft } = this;
    const games = Object.entries(form.games).map(([name, { title }]) => {
      const choose = () => this.edit((draft) => (draft.preset = name));
      return Object.assign(button(`#game-${name}`, title, choose), {
        ariaPressed: name === draft.preset,
      });
    });
    const options = Object.entries(form.schema.properties)
      .filter(([name, { title }]) => title && ![...SEATING, "cards"].includes(name))
      .map(([name, option]) => this.optionField(name, option));
    const cards = form.ranks.map((rank) =>
      cardField(rank, draft.cards[rank], form.games[draft.preset]?.cards[rank], (text) =>
        this.edit((draft) => (draft.cards[rank] = text), TYPING_MS),
      ),
    );
    const seats = form.names.slice(0, this.value("players")).map((_, seat) => this.seatRow(seat));
    const parts = { games, seating: this.seatingFields(), players: seats, options, cards };
    for (const [name, children] of Object.entries(parts)) {
      // Rebuilding a field would take the caret, or the keyboard, from under a typing hand.
      if (!this[name].querySelector("input:focus:not([type=checkbox])"))
        refill(this[name], ...children);
    }
    const changed = Object.keys(draft.options).filter((name) => !SEATING.includes(name));
    this.undo.hidden =
      !changed.length && Object.values(draft.cards).every((text) => text === undefined);
  }

  optionField(name, option) {
    const wait = option.type === "array" ? TYPING_MS : 0;
    const set = (value) => this.edit((draft) => (draft.options[name] = value), wait);
    const field = optionField(name, option, this.value(name), this.label, set);
    field.classList.toggle("changed", name in this.draft.options);
    return field;
  }

  seatingFields() {
    const { teams } = this.form; // For each number of players, the numbers of teams that fit.
    const setPlayers = (players) =>
      this.edit(({ options }) => {
        options.players = players;
        if (!teams[players].includes(options.teams)) delete options.teams;
      });
    const setTeams = (count) => this.edit(({ options }) => (options.teams = count));
    const counts = Object.keys(teams).map((count) => [Number(count), count]);
    const splits = teams[this.value("players")].map((count) => [count, count || say("none")]);
    const field = (title, control) =>
      element("label.above", {}, element("strong", {}, title), control);
    return [
      field(
        say("Players"),
        menu({ id: "option-players" }, counts, this.value("players"), setPlayers),
      ),
      field(say("Teams"), menu({ id: "option-teams" }, splits, this.value("teams"), setTeams)),
      field(
        say("Turn clock"),
        clockMenu(this.draft.clock, (seconds) =>
          keep("draft", Object.assign(this.draft, { clock: seconds })),
        ),
      ),
    ];
  }

  player(seat) {
    return { name: this.form.names[seat], bot: seat > 0, ...this.draft.seats[seat] };
  }

  seatRow(seat) {
    const set = (change) => {
      this.draft.seats[seat] = { ...this.draft.seats[seat], ...change };
      keep("draft", this.draft);
    };
    const number = seat + 1;
    const name = element(`input#name-${seat}`, {
      value: this.player(seat).name,
      maxLength: this.form.max_name,
      ariaLabel: say("Name for seat {number}", { number }),
      oninput: () => set({ name: name.value }),
    });
    const kinds = [
      [false, say("Person")],
      [true, say("Bot")],
    ];
    const properties = {
      id: `kind-${seat}`,
      ariaLabel: say("Who plays seat {number}", { number }),
    };
    const kind = menu(properties, kinds, this.player(seat).bot, (bot) => set({ bot }));
    const marble = Object.assign(dot(this.form.colors[seat]), { ariaHidden: true });
    return element("div", {}, element("span.number", {}, `${number}`), marble, name, kind);
  }

  clearHouseRules() {
    this.edit((draft) => {
      const kept = Object.entries(draft.options).filter(([name]) => SEATING.includes(name));
      Object.assign(draft, { options: Object.fromEntries(kept), cards: {} });
    });
  }

  async createTable() {
    this.deal.disabled = true; // A double tap makes one table.
    try {
      const rules = await this.preview();
      if (rules) {
        const players = Array.from({ length: rules.players }, (_, seat) => this.player(seat));
        const table = { rules, players, claims: true, clock: this.draft.clock };
        location.hash = (await request("api/tables", table)).key;
        return;
      }
    } catch (error) {
      this.problem.textContent = error.message;
    }
    this.deal.disabled = false;
  }
}
