/** Tells the server this browser's time zone, and refuses a file that is too large before it is sent. */

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
document.cookie = `kitchentable_zone=${zone}; path=/; max-age=31536000; samesite=lax`;

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.most)) return;
  const isTooLarge = (target.files?.[0]?.size ?? 0) > Number(target.dataset.most);
  target.setCustomValidity(isTooLarge ? String(target.dataset.tooLarge) : "");
  target.reportValidity();
});
