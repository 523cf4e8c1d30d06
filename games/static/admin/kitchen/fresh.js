/** Keeps the list of tables, and a table's page, up to date. What is in use is left alone. */

const EVERY = 5000;

/** @param {Element} part */
const isInUse = (part) =>
  part.matches(":active, [open], :has(:focus-visible), :has(details[open])") ||
  [...part.querySelectorAll(".scrolls")].some((list) => list.scrollTop);

/** @param {Element | null} part @param {Element | null} fresh */
function renew(part, fresh) {
  if (part && fresh && !isInUse(part) && part.textContent !== fresh.textContent) {
    part.replaceChildren(...fresh.childNodes);
  }
}

/** @param {Document} page @returns {Map<string, HTMLTableRowElement>} */
const rowsOf = (page) =>
  new Map([...page.querySelectorAll("input.action-select")].map((box) => [box.value, box.closest("tr")]));

/** Rows keep their places and their ticks, so that nothing moves under a finger. @param {Document} fresh */
function renewList(fresh) {
  const [shown, now] = [rowsOf(document), rowsOf(fresh)];
  const others = shown.size !== now.size || [...now.keys()].some((key) => !shown.has(key));
  const search = document.getElementById("searchbar");
  const busy = document.querySelector(".action-select:checked") || search.value !== search.defaultValue;
  if (others && !busy) return location.reload();
  for (const [key, row] of shown) {
    [...row.cells].forEach((cell, place) => place && renew(cell, now.get(key)?.cells[place]));
  }
}

async function refresh() {
  const response = document.hidden ? null : await fetch(location.href).catch(() => null);
  if (response?.ok && !response.redirected) {
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of document.querySelectorAll("[data-fresh]")) renew(part, fresh.getElementById(part.id));
    if (document.getElementById("changelist")) renewList(fresh);
  }
  setTimeout(refresh, EVERY);
}

setTimeout(refresh, EVERY);
