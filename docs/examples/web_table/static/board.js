// The library's picture, brought to life: picking places, rings, zoom and moving marbles.

import { $ } from "./dom.js";

const REACH = 22; // Half a fingertip, in pixels.
const STEP_MS = 80;
const JUMP_MS = 400;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

export class Board {
  offered = [];
  byKeyboard = false;

  constructor(onPick) {
    this.onPick = onPick;
    addEventListener("keydown", () => (this.byKeyboard = true));
    addEventListener("pointerdown", () => (this.byKeyboard = false));
    $("#board").onclick = (click) => {
      const place = (touch.matches && this.nearest(click, this.offered)) || this.nearest(click);
      if (place) onPick(place);
    };
  }

  /** Replace the picture. The library has escaped the names in it. */
  draw(text) {
    this.svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    this.svg.querySelector("title").remove(); // It would hover over every hole as a tooltip.
    this.svg.setAttribute("role", "group");
    $("#zoom").replaceChildren(this.svg);
    this.holes = [...this.svg.querySelectorAll("[data-place]:not([data-marble])")];
    this.marbles = [...this.svg.querySelectorAll("[data-marble]")];
    for (const node of this.marbles)
      node.origin = this.point(node.dataset.place, node.dataset.marble);
  }

  /** The hole of a place. A start has one for each marble, and by default its first full one. */
  hole(place, marble = this.marbleAt(place)?.dataset.marble) {
    const holes = this.holes.filter((hole) => hole.dataset.place === place);
    return holes[marble] ?? holes[0];
  }

  point(place, marble) {
    return middle(this.hole(place, marble).getBBox());
  }

  marbleAt(place) {
    return this.marbles.find((node) => node.dataset.place === place);
  }

  /** The place closest to a click, of some or of all, if one is within reach. */
  nearest(click, places) {
    let [best, least] = [null, REACH];
    for (const hole of this.holes) {
      if (places && !places.includes(hole.dataset.place)) continue;
      const away = distance(click, middle(hole.getBoundingClientRect()));
      if (away < least) [best, least] = [hole.dataset.place, away];
    }
    return best;
  }

  /** Ring the places that may be picked, the marble that has been, and the place at fault. */
  mark({ sources = [], targets = [], picked = null, fault = null }) {
    for (const ring of this.svg.querySelectorAll(".ring")) ring.remove();
    const rings = { target: targets, source: sources, picked: [picked], fault: [fault] };
    for (const [kind, places] of Object.entries(rings)) {
      for (const place of places) if (this.hole(place)) this.ring(place, kind);
    }
    if (this.byKeyboard) this.svg.querySelector(".ring[tabindex]")?.focus({ preventScroll: true });
    this.offered = [picked, ...targets, ...sources];
    this.zoom(picked ? [picked, ...targets] : sources);
  }

  ring(place, kind) {
    const ring = document.createElementNS(this.svg.namespaceURI, "circle");
    const { x, y } = this.point(place);
    const { width } = this.hole(place).getBBox();
    const full = this.marbleAt(place);
    const r = Math.max(width * (full ? 0.95 : 0.62), kind === "source" ? 24 : 0);
    const attributes = { class: `ring ${kind}`, cx: x, cy: y, r, "stroke-width": 0.2 * r };
    if (!full) attributes.class += " empty";
    if (kind === "source" || kind === "target") {
      const label = kind === "source" ? `Marble at ${place}` : `Move to ${place}`;
      Object.assign(attributes, { tabindex: 0, role: "button", "aria-label": label });
      ring.onkeydown = ({ key }) => void (key === "Enter" && this.onPick(place));
    }
    for (const [name, value] of Object.entries(attributes)) ring.setAttribute(name, value);
    this.svg.append(ring);
  }

  /** Close in on some places, if two of them are too near each other for a finger. */
  zoom(places) {
    const box = this.svg.viewBox.baseVal;
    const points = [...new Set(places)].map((place) => this.point(place));
    const reach = (REACH * box.width) / $("#board").clientWidth;
    const crowded = points.some((a) => points.some((b) => a !== b && distance(a, b) < reach));
    $("#zoom").style.transform = "";
    if (!touch.matches || !crowded) return;

    const xs = points.map(({ x }) => (x - box.x) / box.width);
    const ys = points.map(({ y }) => (y - box.y) / box.height);
    const extent = (values) => Math.max(...values) - Math.min(...values);
    const scale = clamp(1, 0.8 / Math.max(extent(xs), extent(ys)), 4);
    const shift = (values) => {
      const centre = Math.min(...values) + extent(values) / 2;
      return `${100 * clamp(1 - scale, 0.5 - scale * centre, 0)}%`;
    };
    $("#zoom").style.transform = `translate(${shift(xs)}, ${shift(ys)}) scale(${scale})`;
  }

  /** Put every marble where `marbles[seat][number]` says. */
  arrange(marbles) {
    for (const node of this.marbles)
      this.put(node, marbles[node.dataset.seat][node.dataset.marble]);
  }

  put(node, place) {
    node.dataset.place = place;
    node.style.transform = this.offset(node, place);
  }

  offset(node, place) {
    const { x, y } = this.point(place, node.dataset.marble);
    return `translate(${x - node.origin.x}px, ${y - node.origin.y}px)`;
  }

  /** Move marbles as the events say, one after another. A leg shown already is passed over. */
  async animate(events) {
    if (calm.matches || document.hidden) return;
    for (const { seat, marble, source, target, path = [target] } of events) {
      const node = this.svg.querySelector(`[data-seat="${seat}"][data-marble="${marble}"]`);
      if (!node || node.dataset.place !== source) continue;
      const frames = [source, ...path].map((place) => ({ transform: this.offset(node, place) }));
      node.parentNode.append(node); // Over the marbles that it passes.
      this.put(node, target);
      const duration = Math.max(JUMP_MS, STEP_MS * path.length);
      await node.animate(frames, { duration, easing: "ease-in-out" }).finished;
    }
  }
}
