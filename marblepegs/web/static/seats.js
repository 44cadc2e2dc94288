// How a seat is described and managed, on the host's page and at the table alike.

import { askFirst } from "./dialog.js";
import { button, dot, element } from "./dom.js";
import { say } from "./words.js";

/** A class for a seat's state, and its name. */
export function presence({ bot, joined, here }, resigned) {
  if (resigned) return ["resigned", say("resigned")];
  if (bot) return ["bot", say("bot")];
  if (!joined) return ["empty", say("invited")];
  return here ? ["here", say("here")] : ["away", say("away")];
}

export function seatHeading(player, resigned) {
  const [state, label] = presence(player, resigned);
  const name = element("strong", {}, dot(player.color), element("bdi", {}, player.name));
  return element("div.heading", {}, name, element(`span.badge.${state}`, {}, label));
}

// A bot may move at once, so one stray tap must not seat it.
const standInQuestion = (name) =>
  say("Let a bot play for {name}? Its moves stand, but the seat can be taken back at any time.", {
    name,
  });

export const standInButton = (name, seat, send) =>
  button("#stand-in.quiet", say("Let a bot play for {name}", { name }), () =>
    askFirst(standInQuestion(name), say("Let a bot play"), () => send({ type: "bot", seat })),
  );

/** A button for each thing that the server lets this visitor do with a seat. */
export function seatButtons({ name, actions }, seat, send) {
  const texts = {
    bot: [say("Let a bot play"), standInQuestion(name)],
    person: [say("Let a person play")],
    reset: [
      say("Reset the seat"),
      say(
        "Reset the seat of {name}? Anyone with its link can then take it, and everybody is told.",
        { name },
      ),
    ],
    resign: [
      say("Resign"),
      say(
        "Resign for {name} and any teammates? This is final. To leave and let the game go on, let a bot play instead.",
        { name },
      ),
    ],
  };
  return actions.map((type) => {
    const [label, question] = texts[type];
    const act = () => send({ type, seat });
    return button(
      `#${type}-${seat}.small`,
      label,
      question ? () => askFirst(question, label, act) : act,
    );
  });
}

export const rematchButton = (send) =>
  button("#rematch.primary", say("Rematch"), () =>
    askFirst(say("Deal a new game for everybody, on the same links?"), say("Rematch"), () =>
      send({ type: "rematch" }),
    ),
  );
