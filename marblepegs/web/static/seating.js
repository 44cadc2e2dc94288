// The top of the lobby's form: the game, and who plays it.

import { clockMenu } from "./clock.js";
import { button, dot, element, menu } from "./dom.js";
import { say } from "./words.js";

export function gameButtons(plan) {
  const buttons = Object.entries(plan.form.games).map(([name, { title }]) => {
    const node = button(`#game-${name}`, title, () => plan.edit((set) => (set.preset = name)));
    plan.watch(() => (node.ariaPressed = name === plan.set.preset));
    return node;
  });
  return element("div.choices", { role: "group", ariaLabel: say("Game") }, ...buttons);
}

export function tableFields(plan) {
  const fitting = plan.form.teams; // For each number of players, the numbers of teams that fit.
  const counts = Object.keys(fitting).map((count) => [Number(count), count]);
  const players = menu({ id: "option-players" }, counts, null, (count) =>
    plan.edit(({ options }) => {
      options.players = count;
      if (!fitting[count].includes(options.teams)) delete options.teams;
    }),
  );
  const teams = element("select#option-teams");
  teams.onchange = () => plan.edit(({ options }) => (options.teams = Number(teams.value)));
  plan.watch(() => {
    players.value = plan.value("players");
    teams.replaceChildren(...fitting[players.value].map((n) => new Option(n || say("none"), n)));
    teams.value = plan.value("teams");
  });
  const clock = clockMenu(plan.set.clock, (seconds) => plan.note((set) => (set.clock = seconds)));
  const field = (title, control) => element("label", {}, element("strong", {}, title), control);
  const fields = [
    field(say("Players"), players),
    field(say("Teams"), teams),
    field(say("Turn clock"), clock),
  ];
  return element("div.across", {}, ...fields);
}

export const seatRows = (plan) =>
  element(
    "div#players.fields",
    {},
    ...plan.form.colors.map((color, seat) => seatRow(plan, seat, color)),
  );

function seatRow(plan, seat, color) {
  const note = (change) => plan.note(({ seats }) => (seats[seat] = { ...seats[seat], ...change }));
  const number = seat + 1;
  const name = element(`input#name-${seat}`, {
    value: plan.player(seat).name,
    maxLength: plan.form.max_name,
    ariaLabel: say("Name for seat {number}", { number }),
    oninput: () => note({ name: name.value }),
  });
  const kinds = [say("Person"), say("Bot")].map((label, i) => [i > 0, label]);
  const ariaLabel = say("Who plays seat {number}", { number });
  const kind = menu({ id: `kind-${seat}`, ariaLabel }, kinds, plan.player(seat).bot, (bot) =>
    note({ bot }),
  );
  const row = element("div", {}, element("span.number", {}, `${number}`), dot(color), name, kind);
  plan.watch(() => (row.hidden = seat >= plan.value("players")));
  return row;
}
