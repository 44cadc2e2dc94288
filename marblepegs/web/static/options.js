// The lobby's fields for house rules. They are made from the library's schema of the options.

import { element, menu } from "./dom.js";
import { say } from "./words.js";

const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);

/** A field for one option. `label` translates the schema's text. */
export function optionField(name, option, value, label, onChange) {
  const id = `option-${name}`;
  const control =
    option.type === "array"
      ? numberList(id, value, onChange)
      : menu({ id }, valuesOf(option, label), value, onChange);
  const hint = element("small", {}, label(option.description));
  return element("label.option", {}, element("strong", {}, label(option.title)), control, hint);
}

function valuesOf(option, label) {
  if (option.anyOf) return option.anyOf.flatMap((each) => valuesOf(each, label));
  if (option.enum) return option.enum.map((word) => [word, label(word.replaceAll("_", " "))]);
  return [option.type].flat().flatMap((type) => {
    if (type === "null") return [[null, say("automatic")]];
    if (type === "integer") return range(option.minimum, option.maximum).map((n) => [n, n]);
    return [
      [true, say("yes")],
      [false, say("no")],
    ];
  });
}

function numberList(id, numbers, onChange) {
  const field = element(`input#${id}`, { value: numbers.join(", "), placeholder: say("none") });
  // What is no number goes to the server as it is, which then says what is wrong with it.
  const read = (word) => (/^\d+$/.test(word) ? Number(word) : word);
  field.oninput = () => onChange((field.value.match(/[^\s,]+/g) ?? []).map(read));
  return field;
}

/**
 * A field for what a rank does. Left blank it keeps the game's own powers, which it shows in grey;
 * no power at all has to be ticked. `onChange` gets text, "" for none, or undefined.
 */
export function cardField(rank, typed, usual, onChange) {
  const title = rank === "joker" ? say("Joker") : rank;
  const field = element(`input#card-${rank}`, {
    value: typed ?? "",
    placeholder: typed === "" ? "" : usual,
    disabled: typed === "",
    ariaLabel: title,
    autocapitalize: "none",
    spellcheck: false,
    oninput: () => onChange(field.value.trim() || undefined),
  });
  const none = element(`input#none-${rank}`, { type: "checkbox", checked: typed === "" });
  none.onchange = () => {
    field.disabled = none.checked;
    onChange(none.checked ? "" : field.value.trim() || undefined);
  };
  const tick = element("label", {}, none, say("no power"));
  return element("div.powers", {}, element("strong", {}, title), field, tick);
}
