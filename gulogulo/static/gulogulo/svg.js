import { drawn } from "../js/svg.js";

/**
 * Adds an SVG element to another.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 */
export function draw(parent, tag, attributes = {}) {
  return parent.appendChild(drawn(tag, attributes));
}

/**
 * Touches only what differs, so that a still nest is not painted again and again.
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

/** Where an element's own `transform` puts it. @param {SVGGraphicsElement} element */
export function spotOf(element) {
  const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
  return { x, y };
}

/** @param {{x: number, y: number}} spot */
export const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;

export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);
