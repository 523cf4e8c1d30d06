/** The features that a style sheet uses with no fallback. */

import { generate, parse, walk } from "css-tree";
import { data, entry, lacking } from "./compat.mjs";

/** The data files functions under their types, at any depth. */
const FUNCTIONS = new Map();
(function index(path, depth) {
  for (const name of Object.keys(entry(path)).filter((key) => key !== "__compat")) {
    const isFunction = entry(`${path}.${name}`).__compat?.description?.includes(`<code>${name}()</code>`);
    if (isFunction && !FUNCTIONS.has(name)) FUNCTIONS.set(name, `${path}.${name}`);
    if (depth) index(`${path}.${name}`, depth - 1);
  }
})("css.types", 2);

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

export function* selectorFeatures(selector) {
  const found = [];
  walk(selector, (node) => {
    if (node.type === "NestingSelector") found.push("css.selectors.nesting");
    if (!node.type.startsWith("Pseudo")) return;
    found.push(`css.selectors.${node.name}`);
    const inner = node.children?.first;
    if (node.name === "not" && inner.children.size > 1) found.push("css.selectors.not.selector_list");
    if (inner?.type === "Nth" && inner.selector) found.push(`css.selectors.${node.name}.of_syntax`);
  });
  yield* found;
}

function declarationFeatures({ property, value }) {
  const path = `css.properties.${property.replace(/^-webkit-/, "")}`;
  const found = [path];
  if (property === "clip") return found; // Its rect() is far older than the shape of that name.
  walk(value, (node) => {
    if (node.type === "Identifier") found.push(`${path}.${node.name}`, `css.types.global_keywords.${node.name}`);
    if (node.type === "Function" && FUNCTIONS.has(node.name)) found.push(FUNCTIONS.get(node.name));
    if (node.type === "Function" && node.children.first?.name === "from") {
      found.push(`css.types.color.${node.name}.relative_syntax`);
    }
    if (node.type === "Dimension") {
      found.push(`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`);
    }
  });
  return found;
}

function atRuleFeatures({ name, prelude }) {
  const found = [`css.at-rules.${name}`];
  if (!prelude) return found;
  walk(prelude, (node) => {
    if (node.type === "Feature") found.push(`css.at-rules.${name}.${node.name}`);
    if (node.type === "FeatureRange") found.push(`css.at-rules.${name}.range_syntax`);
    if (node.name === "style") found.push(`css.at-rules.${name}.style_queries_for_custom_properties`);
  });
  return found;
}

/** A fallback is `@supports`, or the same property just before, with or without `-webkit-`. */
export function styleUses(text, floor) {
  const uses = [];
  const use = (node, features) => uses.push(...features.map((feature) => ({ feature, line: node.loc.start.line })));
  const visit = (node, inRule) => {
    if (node.type === "Atrule" && node.name === "supports") return;
    if (node.type === "Atrule") use(node, atRuleFeatures(node));
    if (node.type === "Rule") use(node, [...selectorFeatures(node.prelude)]);
    if (inRule && node.type !== "Declaration") use(node, ["css.selectors.nesting"]);
    const inside = node.block?.children.toArray() ?? [];
    for (const [place, child] of inside.entries()) {
      if (child.type !== "Declaration") visit(child, node.type === "Rule");
      else if (!hasFallback(child, inside, place, floor)) use(child, declarationFeatures(child));
      // An older grammar reads `a:hover { … }` inside a rule as a declaration.
      if (child.type === "Declaration" && /\{/.test(generate(child.value).replace(/"[^"]*"/g, ""))) {
        use(child, ["css.selectors.nesting"]);
      }
    }
  };
  for (const node of parse(text, { positions: true, parseCustomProperty: true }).children) visit(node, false);
  return uses;
}

function hasFallback(declaration, block, place, floor) {
  const name = declaration.property.replace(/^-webkit-/, "");
  const works = (each) => declarationFeatures(each).every((feature) => !lacking(feature, floor, "-webkit-").length);
  if (name !== declaration.property) return name in data.css.properties && works(declaration);
  if (block.some((each) => each.property === `-webkit-${name}` && works(each))) return true;
  // A value with var() is accepted when it is read, and so does not give way to the one before.
  const givesWay = !name.startsWith("--") && !generate(declaration.value).includes("var(");
  return givesWay && block.slice(0, place).some((each) => each.property === name && works(each));
}
