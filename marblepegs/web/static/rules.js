// The rules in force, as the library words them.

import { element } from "./dom.js";

export const ruleList = (lines) =>
  element("ul.rules", {}, ...lines.map((line) => element("li", {}, line)));
