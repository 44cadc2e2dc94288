// Screens for when there is no table to show.

import { button, element, setTitle, show } from "./dom.js";
import { linkFinder } from "./recent.js";
import { say } from "./words.js";

function showSheet(title, ...children) {
  setTitle(title);
  show(element("main#trouble.sheet.narrow", {}, element("h2", {}, title), ...children));
}

export function showTrouble(title, reason) {
  const again = button(".primary", say("Try again"), () => location.reload());
  showSheet(title, element("p#reason", { role: "alert" }, reason), again);
}

export function showUnknownLink() {
  showSheet(
    say("This link opens no table"),
    element("p", {}, say("It may have been cut short, or its game may have expired.")),
    linkFinder(),
    element("a", { href: "./" }, say("Set a new table")),
  );
}
