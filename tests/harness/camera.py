"""What a player sees of a board's camera, as scripts for any engine."""

AT_REST = "!document.querySelector('.kt-camera[data-moving]')"

# Nothing if the thing is in sight. Otherwise the arrow that points most nearly at it, and a drag.
WAY_TO = """(thing) => {
  const svg = thing.closest("[data-camera]"), frame = svg.getBoundingClientRect();
  const middle = (it) => {
    const {left, top, width, height} = it.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const [x, y] = middle(thing), [midX, midY] = middle(svg);
  const isOnPicture = ([i, j]) => svg.contains(document.elementFromPoint(x + i, y + j))
    && frame.left < x + i && x + i < frame.right && frame.top < y + j && y + j < frame.bottom;
  const isClear = [[0, 0], [-20, 0], [20, 0], [0, -20], [0, 20]].every(isOnPicture);
  if (isClear || !svg.matches("[data-zoomed]")) return null;
  const astray = (arrow) => -Math.cos(
    parseFloat(arrow.style.getPropertyValue("--kt-towards")) - Math.atan2(y - midY, x - midX));
  const [arrow] = [...svg.parentElement.querySelectorAll(".kt-arrow:not([hidden])")]
    .filter((it) => astray(it) < 0).sort((one, other) => astray(one) - astray(other));
  const within = (far, room) => Math.max(-room / 2.5, Math.min(far, room / 2.5));
  return {
    arrow: arrow ? middle(arrow) : null,
    from: [midX, midY],
    to: [midX - within(x - midX, frame.width), midY - within(y - midY, frame.height)],
  };
}"""
