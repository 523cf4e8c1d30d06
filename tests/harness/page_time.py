"""A page's time, for tests that put it forward or stop it."""

from datetime import UTC, datetime, timedelta

# A leap between a ping and its pong looks like a dead line, and the page would start afresh.
_PONG_AT_ONCE = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type !== "ping") return send.call(this, text);
    const data = JSON.stringify({type: "pong", version: 0});
    queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", {data})));
  };
}"""


def take_time_in_hand(person):
    """Before the page opens. `page.clock` then leaps without costing the page its socket."""
    person.context.add_init_script(_PONG_AT_ONCE)
    person.page.clock.install()


def stop_time(person):
    """An hour ahead, since a moment that has passed on a slow machine cannot be stopped at."""
    person.page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))
