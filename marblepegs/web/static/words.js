// The page's own sentences. The server finds each call of `say` in these scripts and translates
// its text, so that text must be one literal, in double quotes.

export let language = "en";
let sentences = {};

export function learn(translation) {
  ({ language, sentences } = translation);
  document.documentElement.lang = language;
}

export function say(english, facts = {}) {
  return (sentences[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

export const listOf = (names) => new Intl.ListFormat(language).format(names);
