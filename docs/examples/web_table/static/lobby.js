// The host's form. Its options come from the library's schema, so a new one appears by itself.

import { $, dot, element, show } from "./dom.js";

const NAMES = ["Red", "Blue", "Yellow", "Green", "Purple", "Pink", "Sky", "Black"];
const SEATING = ["players", "teams"];

const fillers = []; // Each makes one control show its part of the rules.
let chosen = {}; // What the host has set. The server fills in the rest.
let shown = {};

export async function showLobby() {
  const { schema, presets, colors, max_name } = await (await fetch("api/lobby")).json();
  for (const [name, option] of Object.entries(schema.properties)) {
    if (option.properties) $("#cards").append(...textFields(name, option));
    else if (option.title)
      $(SEATING.includes(name) ? "#seating" : "#options").append(menu(name, option));
  }
  $("#players").append(...colors.map((color, seat) => playerRow(seat, color, max_name)));
  $("#presets").append(...Object.entries(presets).map(presetButton));
  $("#lobby form").onsubmit = createTable;
  await choose({});
  show("lobby");
}

function menu(name, { title, description, type, minimum, maximum, enum: words }) {
  const numbers = () => Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i);
  const values = words ?? (type === "boolean" ? [true, false] : numbers());
  const text = (value) => ({ true: "yes", false: "no" })[value] ?? `${value}`.replaceAll("_", " ");
  const select = element("select", { name }, ...values.map((value) => new Option(text(value))));
  select.onchange = () => choose({ [name]: values[select.selectedIndex] });
  fillers.push((rules) => (select.selectedIndex = values.indexOf(rules[name])));
  const hint = element("span", { className: "hint" }, description);
  return element("label", {}, element("strong", {}, title), select, hint);
}

function textFields(name, { description, properties }) {
  const inputs = Object.keys(properties).map((key) => element("input", { name: key }));
  const read = () => Object.fromEntries(inputs.map((input) => [input.name, input.value]));
  for (const input of inputs) input.onchange = () => choose({ [name]: read() });
  fillers.push((rules) => {
    for (const input of inputs) if (!input.matches(":focus")) input.value = rules[name][input.name];
  });
  const labels = inputs.map((input) =>
    element("label", {}, element("strong", {}, input.name), input),
  );
  return [element("p", { className: "hint" }, description), ...labels];
}

function playerRow(seat, color, maxLength) {
  const name = element("input", {
    value: NAMES[seat],
    maxLength,
    ariaLabel: `Name of seat ${seat}`,
  });
  const kind = element("select", { ariaLabel: `Who plays seat ${seat}` });
  kind.append(new Option("Person"), new Option("Bot"));
  kind.value = seat === 0 ? "Person" : "Bot";
  const row = element("div", {}, dot(color), name, kind);
  fillers.push((rules) => (row.hidden = seat >= rules.players));
  return row;
}

function presetButton([title, { players, teams, decks, ...options }]) {
  const button = element("button", { type: "button", onclick: () => choose(options) }, title);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  fillers.push((rules) => {
    button.ariaPressed = Object.keys(options).every((name) => same(options[name], rules[name]));
  });
  return button;
}

/** Change some options, and show the whole rules as the library completes them. */
async function choose(changes) {
  const asked = (chosen = { ...chosen, ...changes });
  const rules = await post("api/rules", asked);
  if (asked !== chosen) return;
  shown = rules ?? { ...shown, ...asked };
  for (const fill of fillers) fill(shown);
}

async function createTable(event) {
  event.preventDefault();
  const players = [...$("#players").children].slice(0, $("[name=players]").value).map((row) => ({
    name: row.querySelector("input").value,
    bot: row.querySelector("select").value === "Bot",
  }));
  const created = await post("api/tables", { rules: chosen, players });
  if (created) location.hash = created.key;
}

/** The server's answer, or null once the problem is on show. */
async function post(path, data) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(data) }).catch(
    () => new Response("The server cannot be reached.", { status: 503 }),
  );
  $("#problem").textContent = response.ok ? "" : await response.text();
  return response.ok ? response.json() : null;
}
