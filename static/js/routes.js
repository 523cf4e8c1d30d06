/** The server's addresses, by the names of their routes. `parts/routes.html` lists them. */

/**
 * @param {string} route
 * @param {Record<string, string | number>} parts
 * @returns {string}
 */
export function pathTo(route, parts) {
  const listed = /** @type {HTMLElement} */ (document.getElementById("kt-routes"));
  /** @type {Record<string, string>} */
  const patterns = JSON.parse(String(listed.textContent));
  return patterns[route].replace(/\{(\w+)\}/g, (_, part) => encodeURIComponent(parts[part]));
}
