/**
 * A table's page shows before its modules have arrived. This classic script runs first, and holds taps until then.
 * `controls.js` ends its watch with the event `controls-ready`.
 */
{
  const SLOW_AFTER_MS = 1500;
  /** Each control, and for a form the button that sent it. @type {Map<HTMLElement, HTMLElement | null>} */
  const held = new Map();
  let isReady = false;

  const sayStillLooking = () => {
    if (document.body && !document.body.dataset.connection) document.body.dataset.connection = "lost";
  };

  const sayLoadingFailed = (/** @type {boolean} */ failed) => {
    const note = document.getElementById("half-loaded");
    if (note) note.hidden = !failed;
  };

  const hold = (/** @type {Event} */ event, /** @type {HTMLElement} */ control) => {
    event.preventDefault();
    held.set(control, /** @type {SubmitEvent} */ (event).submitter ?? null);
    (control.querySelector("button") || control).setAttribute("aria-busy", "true");
  };

  addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.closest("#half-loaded button")) location.reload();
    // Nothing on the board glows before the scripts know what is legal.
    if (target.closest("[data-pick], [data-play]") && !target.closest("[data-lit]")) sayStillLooking();
    const button = /** @type {HTMLElement | null} */ (target.closest("button[data-command], button[data-local]"));
    if (button && !isReady) hold(event, button);
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.dataset.command && !isReady) hold(event, form);
  });

  const noticeFailure = (/** @type {Event} */ event) => {
    if (isReady || !(event instanceof ErrorEvent || event.target instanceof HTMLScriptElement)) return;
    sayLoadingFailed(true);
    addEventListener("DOMContentLoaded", () => sayLoadingFailed(true));
  };
  addEventListener("error", noticeFailure, true);

  addEventListener("controls-ready", () => {
    isReady = true;
    sayLoadingFailed(false);
    for (const [control, submitter] of held) {
      (control.querySelector("button") || control).removeAttribute("aria-busy");
      if (control instanceof HTMLFormElement) control.requestSubmit(submitter);
      else control.click();
    }
  });

  setTimeout(sayStillLooking, SLOW_AFTER_MS);
}
