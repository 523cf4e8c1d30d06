/** Counts down the turn clocks. The server decides when time is up. */

const seats = document.getElementById("seats");
/** When each seat's time is up, or NaN if its clock does not run. */
let deadlines = deadlinesIn(seats);

/** As soon as the seats arrive: showing them may have to wait for animations. @param {string} html */
export function windClocks(html = seats.innerHTML) {
  deadlines = deadlinesIn(Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

export function showClocks() {
  if (document.body.dataset.status !== "playing") return;
  seats.querySelectorAll("li").forEach((item, seat) => {
    const left = Math.max(0, Math.ceil((deadlines[seat] - Date.now()) / 1000));
    // While an introduction holds it, a clock stands at its full time.
    for (const clock of item.querySelectorAll("[data-seconds]")) {
      const text = Number.isNaN(left) ? "" : String(Math.min(left, clock.dataset.full));
      if (clock.textContent !== text) clock.textContent = text;
    }
  });
}

function deadlinesIn(list) {
  return [...list.querySelectorAll("li")].map((item) => {
    const clock = item.querySelector("[data-seconds]");
    return clock ? Date.now() + clock.dataset.seconds * 1000 : NaN;
  });
}

setInterval(showClocks, 250);
