/** A phone's keyboard covers the page without making it smaller. So the table shrinks to what is left. */

function fit() {
  if (!window.visualViewport) return;
  const { height, scale } = window.visualViewport;
  const isTyping = document.activeElement?.matches("input, textarea");
  const isCovered = Boolean(isTyping) && scale < 1.01 && height < document.documentElement.clientHeight - 1;
  document.body.style.setProperty("--in-sight", isCovered ? `${height}px` : "");
  document.body.toggleAttribute("data-keyboard", isCovered);
  if (!isCovered) return;
  scrollTo(0, 0);
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

window.visualViewport?.addEventListener("resize", fit);
