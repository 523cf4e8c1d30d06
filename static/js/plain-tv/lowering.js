/**
 * Rewrites a style sheet in the CSS of Chromium 79. What only the page can work out is listed in `Needs`.
 * The plain page stands still, so animations are left out.
 */

/**
 * @typedef {object} Needs
 * @property {string[]} has what each `:has()` asks for; an element that has it gets that number in `data-has`
 * @property {string[]} containers
 * @property {[string, number][]} ratios each `aspect-ratio`, with its selector
 */
/** @typedef {{width: number, height: number}} Size */

const SIDES = ["top", "right", "bottom", "left"];
const AXES = { inline: ["left", "right"], block: ["top", "bottom"] };
const TRANSFORMS = ["translate", "rotate", "scale"];

/** The parts between the separators that stand outside all brackets. @param {string} text @param {string} separator */
function split(text, separator) {
  const parts = [""];
  let depth = 0;
  for (const piece of text.match(/"[^"]*"|'[^']*'|./gs) || []) {
    depth += Number("([{".includes(piece)) - Number(")]}".includes(piece));
    if (depth === 0 && piece === separator) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** @param {string} selector @param {Needs} needs @returns {string[]} */
function lowerSelector(selector, needs) {
  const found = /:(is|where|not|has)\(/.exec(selector);
  if (!found) return [selector.replace(/:focus-visible/g, ":focus")];
  const [whole] = split(selector.slice(found.index + found[0].length - 1), ")");
  const inner = split(whole.slice(1), ",").flatMap((each) => lowerSelector(each, needs));
  let middles = inner;
  if (found[1] === "not") middles = [inner.map((each) => `:not(${each})`).join("")];
  if (found[1] === "has") middles = inner.map((each) => `[data-has~="${needs.has.push(each) - 1}"]`);
  const ends = lowerSelector(selector.slice(found.index + found[0].length + whole.length), needs);
  return middles.flatMap((middle) => ends.map((end) => selector.slice(0, found.index) + middle + end));
}

/** @param {string} name @param {string} value @returns {string[]} */
function lowerDeclaration(name, value) {
  const [first, second = first, third = first, fourth = second] = split(value, " ");
  const logical = /^(margin|padding|border)-(inline|block)(?:-(start|end))?$/.exec(name);
  if (name === "inset") return [first, second, third, fourth].map((each, side) => `${SIDES[side]}: ${each}`);
  if (logical && !logical[3]) {
    const values = logical[1] === "border" ? [value, value] : [first, second];
    return AXES[logical[2] === "inline" ? "inline" : "block"].map(
      (side, end) => `${logical[1]}-${side}: ${values[end]}`,
    );
  }
  if (name.startsWith("container")) return /(^|[\s/])size/.test(value) ? ["contain: size layout"] : [];
  if (name === "aspect-ratio" || TRANSFORMS.includes(name) || name.startsWith("animation")) return [];
  if (/^(align|justify|place)-/.test(name)) return [`${name}: ${value.replace(/(^| )(start|end)/g, "$1flex-$2")}`];
  if (name.startsWith("overflow"))
    return [`${name}: ${value.replace("clip", "hidden").replace("anywhere", "break-word")}`];
  return [`${name}: ${value}`];
}

/** @param {string} selectors @param {string} block @param {Needs} needs */
function lowerRule(selectors, block, needs) {
  const inOldUnits = block
    .replace(/([\d.]+)[dsl]v([wh])\b/g, "$1v$2")
    .replace(/(-?[\d.]+)(cq\w+)/g, "calc($1 * var(--$2))");
  const given = new Map(
    split(inOldUnits, ";").map((line) => [line.split(":")[0].trim(), line.slice(line.indexOf(":") + 1).trim()]),
  );
  const lowered = [...given].flatMap(([name, value]) => lowerDeclaration(name, value));
  const moves = TRANSFORMS.filter((name) => given.has(name) && given.get(name) !== "none");
  const functions = moves.map((name) => `${name}(${split(String(given.get(name)), " ").join(", ")})`);
  if (functions.length) lowered.push(`transform: ${functions.join(" ")}`);

  const all = split(selectors, ",").flatMap((selector) => lowerSelector(selector, needs));
  if (given.has("container") || given.has("container-type")) needs.containers.push(...all);
  const ratio = given.get("aspect-ratio");
  if (ratio) for (const selector of all) needs.ratios.push([selector, quotient(ratio)]);
  // One by one, since a selector that a browser cannot read takes its whole list with it.
  return all.map((selector) => `${selector} { ${lowered.join("; ")} }`).join("\n");
}

/** @param {string} ratio */
function quotient(ratio) {
  const [above, below = 1] = ratio.split("/").map(Number.parseFloat);
  return above / below;
}

/** `(width < 700px)` becomes `(max-width: 700px)`. @param {string} query */
const withoutRanges = (query) =>
  query.replace(
    /\(([\w-]+) ([<>])=? ([^)]+)\)/g,
    (_, name, sign, to) => `(${sign === "<" ? "max" : "min"}-${name}: ${to})`,
  );

/** @param {string} query @param {Size} size */
function fits(query, { width, height }) {
  /** @type {Record<string, number>} */
  const measures = { width, height, "aspect-ratio": width / height };
  return [...withoutRanges(query).matchAll(/\((min-|max-)?([\w-]+): ([^)]+)\)/g)].every(([, end, name, value]) => {
    if (name === "orientation") return width > height === (value === "landscape");
    const limit = quotient(value) * (value.endsWith("em") ? 16 : 1);
    return end === "min-" ? measures[name] >= limit : measures[name] <= limit;
  });
}

/** @param {string} sheet @param {Size} board @param {Needs} needs @returns {string} */
function lowerRules(sheet, board, needs) {
  const rules = split(sheet, "}").map((rule) => {
    const [head, block] = [rule.slice(0, rule.indexOf("{")).trim(), rule.slice(rule.indexOf("{") + 1)];
    if (head.startsWith("@container")) return fits(head, board) ? lowerRules(block, board, needs) : "";
    if (/^@(media|supports)/.test(head)) return `${withoutRanges(head)} {\n${lowerRules(block, board, needs)}\n}`;
    return head.startsWith("@") ? "" : lowerRule(head, block, needs);
  });
  return rules.filter(Boolean).join("\n");
}

/** @param {{sheet: string, board: Size}} wish a sheet with no `@import`, and the size for its container queries */
export function lower({ sheet, board }) {
  /** @type {Needs} */
  const needs = { has: [], containers: [], ratios: [] };
  return { css: lowerRules(sheet.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " "), board, needs), needs };
}
