/** HTTP on a bad line, for requests that are harmless to send twice. */

const FIRST_PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 4000;

/**
 * Sends it until the server itself answers. A 503 is no answer, and nor is a proxy's 502.
 * @param {string} address
 * @param {RequestInit} request
 * @param {() => void} [unanswered] called after each attempt in vain
 * @returns {Promise<{response: Response, text: string}>}
 */
export async function insist(address, request, unanswered = () => {}) {
  for (let attempt = 1; ; attempt++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), FIRST_PATIENCE_MS * Math.min(attempt, 5));
    try {
      // With this header, a refusal comes as one sentence and not as a whole page.
      const response = await fetch(address, { ...request, headers: { "HX-Request": "true" }, signal: patience.signal });
      if (response.status <= 500) return { response, text: await response.text() };
    } catch {
      // The line is down or silent.
    } finally {
      clearTimeout(timer);
    }
    unanswered();
    await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT_MS, 125 * 2 ** attempt)));
  }
}

/** @param {string} html */
export const textOf = (html) => String(new DOMParser().parseFromString(html, "text/html").body.textContent).trim();
