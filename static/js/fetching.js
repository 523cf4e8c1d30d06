/** One request that gives up on a silent line. A TV loads this too, so it runs in Chromium 79. */

const PATIENCE_MS = 8000;

/**
 * @param {string} address
 * @param {boolean} [reloadsIfGone] since asking on for what is gone would use up the house's wrong codes
 * @returns {Promise<string | null>} null for a refusal, or for no answer
 */
export async function fetchText(address, reloadsIfGone = true) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: patience.signal });
    if (response.status === 404 && reloadsIfGone) location.reload();
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
