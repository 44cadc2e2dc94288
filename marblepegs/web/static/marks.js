// What is drawn on the board: the trail of a move, safe marbles, and the places on offer.

import { shape } from "./dom.js";
import { say } from "./words.js";

const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Under the marbles: where some have just been, and which are safe. */
export function markPast(board, { trips, safe, colors }) {
  const r = board.radius;
  const trails = trips.map(({ seat, marble, way, bumped }) => {
    const points = way.map((place) => board.point(place, marble));
    const [{ x, y }, end] = [points[0], points.at(-1)];
    const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
    const jump = way.length === 2 ? { "stroke-dasharray": `0 ${0.7 * r}` } : {};
    return shape(
      "g",
      { class: bumped ? "trail bumped" : "trail", stroke: colors[seat], "data-way": way.join(" ") },
      shape("polyline", { points: line, "stroke-width": (bumped ? 0.25 : 0.42) * r, ...jump }),
      shape("circle", { cx: x, cy: y, r: 0.62 * r, "stroke-width": 0.22 * r }),
      shape("circle", { class: "halo", cx: end.x, cy: end.y, r: 1.35 * r, fill: colors[seat] }),
    );
  });
  const shields = safe.map((place) => {
    const { x, y } = board.point(place);
    const transform = `translate(${x} ${y}) scale(${r / 10})`;
    const d = "M0-15.5Q7-12 13.5-12V1Q13.5 12 0 17.5Q-13.5 12-13.5 1V-12Q-7-12 0-15.5z";
    return shape("path", { class: "shield", d, transform, "data-safe": place });
  });
  board.under.replaceChildren(...trails, ...shields);
}

/** Over them: the marbles that may be picked, the one that has been, its targets, and a fault. */
export function markOffers(
  board,
  { sources = [], picked = null, offers = [], fault = null },
  onPick,
) {
  const targets = [...new Set(offers.map(({ target }) => target))];
  const others = sources.filter((place) => place !== picked && !targets.includes(place));
  const pressable = (place, kind, label) => {
    const node = ring(board, place, kind);
    for (const [name, value] of Object.entries({
      tabindex: 0,
      role: "button",
      "aria-label": label,
    }))
      node.setAttribute(name, value);
    node.onkeydown = (event) => press(event, () => onPick(place));
    return node;
  };
  board.over.replaceChildren(
    ...targets.flatMap((place) => {
      const { steps } = offers.find(({ target }) => target === place);
      const label = steps ? say("Move here. Steps: {steps}", { steps }) : say("Move here");
      const node = pressable(place, "target", `${label} (${place})`);
      return steps && !board.marbleAt(place) ? [node, numeral(board, place, steps)] : [node];
    }),
    ...others.map((place) => pressable(place, "source", `${say("Pick this marble")} (${place})`)),
    ...(picked ? [ring(board, picked, "picked")] : []),
    ...(board.point(fault) ? [ring(board, fault, "fault")] : []),
  );
  board.offered = [picked, ...targets, ...others];
  board.zoom(offers.length ? [picked, ...targets] : sources);
}

function ring(board, place, kind) {
  const { x, y } = board.point(place);
  const full = board.marbleAt(place);
  const r = Math.max(board.radius * (full ? 1.2 : 0.8), kind === "source" ? 22 : 0);
  const attributes = { cx: x, cy: y, r, "stroke-width": 0.16 * r, "data-ring": place };
  return shape("circle", { class: `ring ${kind} ${full ? "full" : "empty"}`, ...attributes });
}

function numeral(board, place, steps) {
  return shape("text", { class: "steps", ...board.point(place), "font-size": board.radius }, steps);
}

function press(event, action) {
  const rings = [...event.target.parentNode.querySelectorAll("[tabindex]")];
  const step = ARROWS[event.key];
  if (step) rings.at((rings.indexOf(event.target) + step) % rings.length).focus();
  else if (event.key === "Enter" || event.key === " ") action();
  else return;
  event.preventDefault();
}
