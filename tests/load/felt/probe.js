/** Runs before a page's own scripts, and notes when things happen in it. Release 1.0 has all that it reads. */
{
  const MARKS = ["data-lit", "data-picked", "data-ripple", "data-shown", "aria-expanded"];
  const probe = { socket: null, paw: null, playableAt: null, connectedAt: null, taps: [] };
  window.probe = probe;

  const note = (moment, now) => {
    probe[moment] = now;
    if (probe.playableAt && probe.connectedAt) console.info("arrived");
  };

  const notePull = ({ paw, tick }) => Object.assign(probe, { paw: probe.paw ?? paw, tick });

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
        if (data.startsWith('{"type":"live"')) notePull(JSON.parse(data).data);
      });
    }

    send(data) {
      if (JSON.parse(data).type === "move") probe.paw = null;
      super.send(data);
    }
  };
  probe.send = (frame) => probe.socket.send(JSON.stringify(frame));

  const lighting = new MutationObserver(() => {
    if (!document.querySelector("#board:not([data-busy]) [data-lit]")) return;
    lighting.disconnect();
    afterPaint((now) => note("playableAt", now));
  });
  lighting.observe(document, { subtree: true, attributeFilter: ["data-lit", "data-busy"] });

  /**
   * For each tap from now on: when the first change that it makes is painted, and for each of its events, when the
   * browser says that the next frame is on the screen.
   */
  probe.timeTaps = () => {
    let tap = null;
    const landed = ({ timeStamp }) => {
      tap = { down: timeStamp, up: null, painted: null, shown: {} };
      probe.taps.push(tap);
    };
    addEventListener("pointerdown", landed, true);
    addEventListener("pointerup", ({ timeStamp }) => (tap.up = timeStamp), true);
    const isChange = ({ type, target, attributeName, oldValue }) =>
      type === "childList" || target.getAttribute(attributeName) !== oldValue;
    const changes = new MutationObserver((records) => {
      if (!tap || tap.cause || !records.some(isChange)) return;
      const answered = Object.assign(tap, { cause: tap.up ? "click" : "pointerdown" });
      afterPaint((now) => (answered.painted = now));
    });
    const marks = { attributeFilter: MARKS, attributeOldValue: true };
    changes.observe(document.querySelector(".ripple"), marks);
    changes.observe(document.getElementById("board"), { ...marks, subtree: true, childList: true });
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        const timed = probe.taps.findLast(({ down }) => down <= startTime + 1);
        if (timed) timed.shown[name] = startTime + duration;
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
