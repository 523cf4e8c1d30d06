/** Light or dark, where somebody has chosen otherwise than their device. It runs before the first paint. */

{
  const KEY = "theme";
  const BY_DEVICE = "(prefers-color-scheme: dark)";
  const sheet = /** @type {HTMLLinkElement} */ (document.getElementById("dark-theme"));
  const isDark = () => matchMedia(sheet.media).matches;

  /** @param {string | null} theme */
  const wear = (theme) => {
    sheet.media = theme === "dark" ? "all" : theme === "light" ? "not all" : BY_DEVICE;
    for (const button of document.querySelectorAll("[data-theme-switch]")) {
      button.setAttribute("aria-checked", String(isDark()));
    }
  };

  /** Storage may be forbidden. The choice then lasts for this page only. @param {() => void} use */
  const withStorage = (use) => {
    try {
      use();
    } catch (_forbidden) {}
  };

  let chosen = /** @type {string | null} */ (null);
  withStorage(() => (chosen = localStorage.getItem(KEY)));
  wear(chosen);
  addEventListener("DOMContentLoaded", () => wear(chosen));
  matchMedia(BY_DEVICE).addEventListener("change", () => wear(chosen));
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-theme-switch]"))) return;
    // Switching back to what the device has means following the device again.
    const theme = isDark() !== matchMedia(BY_DEVICE).matches ? "device" : isDark() ? "light" : "dark";
    chosen = theme;
    withStorage(() => localStorage.setItem(KEY, theme));
    wear(theme);
  });
}
