// The lobby: a form for a new table, beside the board and the rules that it would have.

import { button, element, fold, picture, setTitle, show } from "./dom.js";
import { request } from "./http.js";
import { cardFields, clearButton, optionFields } from "./options.js";
import { Plan } from "./plan.js";
import { linkFinder, recentTables } from "./recent.js";
import { ruleList } from "./rules.js";
import { gameButtons, seatRows, tableFields } from "./seating.js";
import { say } from "./words.js";

export async function showLobby() {
  const plan = new Plan(await request("api/lobby"));
  await plan.preview();
  // It is no <form>, so that Enter in a field does not deal.
  const sheet = element(
    "div.sheet",
    {},
    recentTables(),
    element("h2", {}, say("Set a table")),
    element("p.hint", {}, say("Each person gets a link to a seat. Bots take the others.")),
    gameButtons(plan),
    tableFields(plan),
    seatRows(plan),
    element(
      "div.folds",
      {},
      fold(say("House rules"), optionFields(plan)),
      fold(say("What the cards do"), cardFields(plan)),
    ),
    foot(plan),
    linkFinder(),
  );
  setTitle(say("Set a table"));
  show(element("main#lobby", {}, sheet, preview(plan)));
}

function foot(plan) {
  const problem = element("p#problem", { role: "alert" });
  plan.watch(() => (problem.textContent = plan.problem));
  const deal = button("#deal.primary", say("Deal the cards"), async () => {
    deal.disabled = true; // A double tap makes one table.
    const key = await plan.deal();
    if (key) location.hash = key;
    else deal.disabled = false;
  });
  return element("div.foot", {}, problem, element("div.row", {}, deal, clearButton(plan)));
}

function preview(plan) {
  const node = element("aside#preview");
  plan.watch(() => {
    const { shown } = plan;
    if (shown) node.replaceChildren(picture(shown.picture), ruleList(shown.rules));
  });
  return node;
}
