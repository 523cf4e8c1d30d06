/** The offline page stands in for another, under that one's address. It gives way as soon as the server answers. */
{
  const ASK_EVERY_MS = 3000;
  const { health, home, ownPath } = document.body.dataset;
  let isLeaving = false;

  const goOn = () => {
    isLeaving = true;
    if (location.pathname === ownPath) location.replace(String(home));
    else location.reload();
  };

  const ask = async () => {
    if (document.hidden) return;
    const answer = await fetch(String(health), { cache: "no-store" }).catch(() => Response.error());
    // Loading again would start a slow page from its beginning.
    if (answer.ok && !isLeaving) goOn();
  };

  setInterval(ask, ASK_EVERY_MS);
  addEventListener("online", ask);
  addEventListener("visibilitychange", ask);
  for (const button of document.querySelectorAll("button")) button.addEventListener("click", goOn);
}
