/** The features that a script uses without asking first whether they are there. */

import { parse } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles } from "css-tree";
import { data, entry, lacking } from "./compat.mjs";
import { selectorFeatures } from "./styles.mjs";

const SELECTING = ["querySelector", "querySelectorAll", "closest", "matches"];
const OPERATORS = {
  "??": "nullish_coalescing",
  "??=": "nullish_coalescing_assignment",
  "||=": "logical_or_assignment",
  "&&=": "logical_and_assignment",
};
const REGEX_FLAGS = { d: "hasIndices", v: "unicodeSets" };
/** Globals whose members are known exactly. */
const INSTANCES = {
  __proto__: null,
  navigator: ["Navigator"],
  window: ["Window"],
  crypto: ["Crypto"],
  screen: ["Screen"],
};
/** What a member of an unknown object may belong to. Rarer interfaces are met by their own name. */
const COMMON = new Set(
  `AbortSignal Animation AudioContext BaseAudioContext Blob Cache CSSStyleSheet Document DocumentFragment Element Event
  EventTarget FormData Headers HTMLButtonElement HTMLDialogElement HTMLElement HTMLFormElement HTMLInputElement
  HTMLMediaElement HTMLSelectElement MediaQueryList MouseEvent Node PointerEvent Request Response ServiceWorkerContainer
  ServiceWorkerRegistration SpeechSynthesis SVGElement SVGGraphicsElement SVGSVGElement URL URLSearchParams
  VisualViewport WebSocket`.split(/\s+/),
);

const MEMBERS = new Map();
for (const [path, wanted] of [
  ["api", (name) => COMMON.has(name)],
  ["javascript.builtins", (name) => !/Iterator|Temporal|Disposable|Function/.test(name)],
]) {
  for (const owner of Object.keys(entry(path)).filter(wanted)) {
    for (const name of Object.keys(entry(path)[owner])) {
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${path}.${owner}.${name}`]);
    }
  }
}

function syntaxOf(node) {
  const operator = OPERATORS[node.operator];
  if (operator) return [`operators.${operator}`];
  if (node.type === "ChainExpression") return ["operators.optional_chaining"];
  if (node.type === "StaticBlock") return ["classes.static.initialization_blocks"];
  if (node.type === "MethodDefinition" && node.key.type === "PrivateIdentifier")
    return ["classes.private_class_methods"];
  if (node.type === "ImportDeclaration" && node.attributes.length) return ["statements.import.import_attributes"];
  if (node.type === "VariableDeclaration" && node.kind.endsWith("using")) return ["statements.using"];
  if (!node.regex) return [];
  const flags = [...node.regex.flags].map((flag) => `builtins.RegExp.${REGEX_FLAGS[flag]}`);
  return /\(\?[ims-]+:/.test(node.regex.pattern) ? [...flags, "regular_expressions.modifier"] : flags;
}

/** The names that the script declares or assigns itself, and those whose presence it tests. */
function knownNames(tree) {
  const [own, tested] = [new Set(), new Set()];
  const test = (node) => {
    if (node.type === "ChainExpression") test(node.expression);
    else if (node.type === "UnaryExpression") test(node.argument);
    else if (node.type === "LogicalExpression") for (const side of [node.left, node.right]) test(side);
    else tested.add(node.property?.name ?? node.name);
  };
  full(tree, (node, _, type) => {
    if (type === "VariablePattern") own.add(node.name);
    if (node.type === "ImportDeclaration") for (const { local } of node.specifiers) own.add(local.name);
    if (node.key) own.add(node.key.name);
    if (node.operator === "in") tested.add(node.left.value);
    if (node.operator === "typeof") test(node.argument);
    if (node.optional) test(node.object ?? node.callee);
    if (node.test) test(node.test);
    if (node.type === "LogicalExpression") test(node.left);
  });
  return { own, tested };
}

function memberFeatures({ object, property: { name } }, own, floor) {
  const owners = INSTANCES[object.name] ?? (/^[A-Z]/.test(object.name ?? "") ? [object.name] : null);
  if (owners)
    return owners.flatMap((it) => [
      `api.${it}.${name}`,
      `api.${it}.${name}_static`,
      `javascript.builtins.${it}.${name}`,
    ]);
  if (own.has(name) || object.property?.name === "dataset") return [];
  const candidates = MEMBERS.get(name) ?? [];
  const isStandard = (feature) => !entry(feature).__compat?.status?.experimental;
  return candidates.every((it) => lacking(it, floor).length) ? candidates.filter(isStandard).slice(0, 1) : [];
}

function selectorsIn({ callee, arguments: [first] }) {
  if (!SELECTING.includes(callee.property?.name) || typeof first?.value !== "string") return [];
  return [...selectorFeatures(parseStyles(`${first.value} {}`))];
}

export function scriptUses(text, floor) {
  const tree = parse(text, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const { own, tested } = knownNames(tree);
  const uses = [];
  const use = (node, features) => uses.push(...features.map((feature) => ({ feature, line: node.loc.start.line })));
  full(tree, (node) => {
    use(
      node,
      syntaxOf(node).map((feature) => `javascript.${feature}`),
    );
    if (node.type === "CallExpression") use(node, selectorsIn(node));
    if (
      node.type === "MemberExpression" &&
      !node.computed &&
      node.property.type === "Identifier" &&
      !tested.has(node.property.name)
    ) {
      use(node, memberFeatures(node, own, floor));
    }
    if (node.type === "Identifier" && !own.has(node.name) && !tested.has(node.name)) {
      use(node, [`api.${node.name}`, `api.Window.${node.name}`, `javascript.builtins.${node.name}`]);
    }
  });
  try {
    parse(text, { ecmaVersion: "latest", sourceType: "module", allowAwaitOutsideFunction: false });
  } catch (error) {
    if (!/await/.test(error.message)) throw error;
    uses.push({ feature: "javascript.operators.await.top_level", line: error.loc.line });
  }
  return uses;
}

/** The elements and attributes in a page, a template or a picture. */
export function markupUses(text) {
  const bare = text.replace(/\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}/gs, (code) => code.replace(/[^\n]/g, " "));
  return [...bare.matchAll(/<([a-zA-Z]\w*)((?:"[^"]*"|'[^']*'|[^<>"'])*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const language = tag in data.html.elements ? "html" : "svg";
    const attributes = rest.replace(/=("[^"]*"|'[^']*'|\S*)/g, "").match(/[\w-]+/g) ?? [];
    const element = `${language}.elements.${tag}`;
    const features = attributes.flatMap((name) => [`${element}.${name}`, `${language}.global_attributes.${name}`]);
    return [element, ...features].map((feature) => ({ feature, line: bare.slice(0, index).split("\n").length }));
  });
}
