/** Buttons that hand `data-message` to the device's own apps, or else to the clipboard, and those that print. */

document.documentElement.toggleAttribute("data-shares", "share" in navigator);

addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (
    /** @type {Element} */ (target).closest("[data-message], [data-print]")
  );
  if (!button) return;
  const { message } = button.dataset;
  if (!message) print();
  else if (navigator.share) navigator.share({ text: message }).catch(() => {});
  else copy(message, button);
});

/**
 * The clipboard API is missing on plain http.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copy(text, button) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  button.after(field);
  field.select();
  if (document.execCommand("copy")) button.textContent = String(button.dataset.copied);
  field.remove();
  button.focus();
}
