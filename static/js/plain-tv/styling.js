/** Puts the table's own style sheets on the plain page, and does by hand what an old browser cannot. */

import { lower } from "./lowering.js";

const IMPORT = /@import\s+(?:url\()?["']([^"']+)["']\)?;/g;
const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const adopted = new CSSStyleSheet();
document.adoptedStyleSheets = [adopted];

/** @type {import("./lowering.js").Needs} */
let needs = { has: [], containers: [], ratios: [] };
let source = "";
let loweredFor = "";

/** @param {string} address @returns {Promise<string>} */
async function withImports(address) {
  const text = await (await fetch(address)).text();
  const imported = [...text.matchAll(IMPORT)].map(([, name]) => withImports(new URL(name, address).href));
  return [...(await Promise.all(imported)), text.replace(IMPORT, "")].join("\n");
}

export async function loadStyles() {
  const links = [...document.querySelectorAll("link")].filter((link) => "lower" in link.dataset);
  const sheets = links.map(async ({ href, dataset }) => `@media ${dataset.lower} { ${await withImports(href)} }`);
  source = (await Promise.all(sheets)).join("\n");
  lowerForBoard();
}

function lowerForBoard() {
  const size = { width: board.clientWidth, height: board.clientHeight };
  if (JSON.stringify(size) === loweredFor) return;
  loweredFor = JSON.stringify(size);
  const lowered = lower({ sheet: source, board: size });
  needs = lowered.needs;
  adopted.replaceSync(lowered.css);
}

/** @param {string} selector @returns {HTMLElement[]} none, if this browser cannot read the selector */
function all(selector) {
  try {
    return Array.from(document.querySelectorAll(selector));
  } catch {
    return [];
  }
}

function markWhatHas() {
  for (const element of all("[data-has]")) element.removeAttribute("data-has");
  for (const [number, wanted] of needs.has.entries()) {
    for (const element of all(wanted.replace(/^>/, ""))) {
      for (let above = element.parentElement; above; above = wanted[0] === ">" ? null : above.parentElement) {
        if (` ${above.dataset.has} `.includes(` ${number} `)) break;
        above.dataset.has = `${above.dataset.has || ""} ${number}`;
      }
    }
  }
}

function measureContainers() {
  for (const container of all(needs.containers.join(", "))) {
    const { width: cqw, height: cqh } = container.getBoundingClientRect();
    const units = Object.entries({
      cqw,
      cqh,
      cqi: cqw,
      cqb: cqh,
      cqmin: Math.min(cqw, cqh),
      cqmax: Math.max(cqw, cqh),
    });
    for (const { style } of /** @type {HTMLCollectionOf<HTMLElement>} */ (container.children)) {
      for (const [unit, pixels] of units) style.setProperty(`--${unit}`, `${pixels / 100}px`);
    }
  }
}

/** Flex boxes got their gaps in Chromium 84. Before that, margins stand in. */
function spaceFlexItems() {
  const boxes = all("body > :not(.art), body > :not(.art) *").filter((it) => it instanceof HTMLElement);
  for (const [box, { display, flexDirection, flexWrap, rowGap, columnGap }] of boxes.map(withStyle)) {
    if (!display.includes("flex") || (rowGap === "normal" && columnGap === "normal")) continue;
    const isColumn = flexDirection.startsWith("column");
    for (const item of /** @type {HTMLCollectionOf<HTMLElement>} */ (box.children)) {
      const { marginRight, marginBottom } = getComputedStyle(item);
      if (!isColumn && item.nextSibling && marginRight === "0px") item.style.marginRight = columnGap;
      if ((isColumn || flexWrap === "wrap") && marginBottom === "0px") item.style.marginBottom = rowGap;
    }
  }
}

/** @param {HTMLElement} element @returns {[HTMLElement, CSSStyleDeclaration]} */
const withStyle = (element) => [element, getComputedStyle(element)];

/** After each change of the page. */
export function restyle() {
  markWhatHas();
  lowerForBoard();
  markWhatHas();
  measureContainers();
  if (!hasFlexGaps()) spaceFlexItems();
  for (const [selector, ratio] of needs.ratios) {
    for (const element of all(selector)) element.style.height = `${element.clientWidth / ratio}px`;
  }
}

function hasFlexGaps() {
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = "position: absolute; display: flex; flex-direction: column; row-gap: 1px";
  box.append(document.createElement("i"), document.createElement("i"));
  const hasThem = box.scrollHeight === 1;
  box.remove();
  return hasThem;
}
