/** Runs before a page's own scripts, and notes when things happen in it. Release 1.0 has all that it reads. */
{
  const MARKS = ["data-lit", "data-picked", "data-shown", "aria-expanded"];
  const probe = { socket: null, paw: null, playableAt: null, connectedAt: null, taps: [] };
  window.probe = probe;

  const note = (moment, now) => {
    probe[moment] = now;
    if (probe.playableAt && probe.connectedAt) console.info("arrived");
  };

  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => then(performance.now());
      port2.postMessage(null);
    });

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      probe.socket = this;
      this.addEventListener("message", ({ data }) => {
        if (data.startsWith('{"type":"page"') && !probe.connectedAt) note("connectedAt", performance.now());
        if (data.startsWith('{"type":"live"')) probe.paw ??= JSON.parse(data).data.paw;
      });
    }
  };
  probe.send = (frame) => probe.socket.send(JSON.stringify(frame));

  const lighting = new MutationObserver(() => {
    if (!document.querySelector("#board:not([data-busy]) [data-lit]")) return;
    lighting.disconnect();
    afterPaint((now) => note("playableAt", now));
  });
  lighting.observe(document, { subtree: true, attributeFilter: ["data-lit", "data-busy"] });

  /** For each tap from now on: until a changed mark or board is painted, and until the browser shows its next frame. */
  probe.timeTaps = () => {
    let tap = null;
    const lifted = ({ timeStamp }) => {
      tap = { at: timeStamp, changed: null, presented: 0 };
      probe.taps.push(tap);
    };
    addEventListener("pointerup", lifted, true);
    const isChange = ({ type, target, attributeName, oldValue }) =>
      type === "childList" || target.getAttribute(attributeName) !== oldValue;
    const changes = new MutationObserver((records) => {
      if (!tap || !records.some(isChange)) return;
      const answered = tap;
      tap = null;
      afterPaint((now) => (answered.changed = now - answered.at));
    });
    changes.observe(document.body, { childList: true });
    changes.observe(document.getElementById("board"), {
      subtree: true,
      childList: true,
      attributeFilter: MARKS,
      attributeOldValue: true,
    });
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        const timed = name === "click" && probe.taps.find(({ at }) => Math.abs(at - startTime) < 5);
        if (timed) timed.presented = duration;
      }
    }).observe({ type: "event", durationThreshold: 16 });
  };

  /** Jiggles the egg that is being pulled for that long, and then lifts it out. */
  probe.jiggle = (seconds) => {
    const [[x, y], began] = [probe.paw, performance.now()];
    setInterval(() => {
      const time = (performance.now() - began) / 1000;
      const lift = 45 * Math.max(0, time - seconds);
      const input = [x + 2 * Math.sin(7.5 * time), y + 4 - 3 * Math.cos(5.3 * time) + lift];
      if (lift < 300) probe.send({ type: "steer", input });
    }, 1000 / 30);
  };
}
