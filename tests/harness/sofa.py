"""Several players on one device, and a watch on all that its page ever holds."""

from tests.harness.api import NAMES

# For each game, the seats whose secrets are on its board.
_OWNERS = {
    "lonewolves": """all('#board .lw-hand:not(.backs) use')
      .map(() => Number(one('.lw').dataset.near))""",
    "insania": "all('#board .in-card.mine').map((card) => Number(card.matches('.heretics')))",
    "wowars": """[
      ...all('#board :is(.offer, .preview, .cue, [data-route], .trail.ahead)'),
      ...all('#board .strip [href^="#ww-card"]').slice(Number(one('.ww')?.dataset.heard) + 1)
        .filter((card) => !card.matches('[href$="later"]')),
    ].map(() => one('.ww').dataset.round - 1)""",
}

_WATCH = """(() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const watch = (window.watch = {changes: 0, leaks: [], seen: [], calls: []});
  let holder = null;
  const secrets = () => document.body?.dataset.status === "finished" ? [] : [
    ...OWNERS,
    ...all("#log .secret, #meanwhile .secret, [data-secret]").map(() => holder ?? "somebody"),
  ];
  addEventListener("click", ({target, isTrusted}) => {
    const label = target.closest("#curtain button")?.textContent;
    const [, name] = label?.match(/(?:I am|Ich bin) (\\w+)/) ?? [];
    if (name && isTrusted) holder = NAMES.indexOf(name);
  }, true);
  let hadCurtain = false;
  new MutationObserver(() => {
    watch.changes++;
    const hasCurtain = Boolean(one("#curtain > *"));
    if (hasCurtain && !hadCurtain) holder = null;
    hadCurtain = hasCurtain;
    for (const owner of new Set(secrets())) {
      const {version} = document.body.dataset;
      if (owner !== holder) watch.leaks.push({owner, holder, version});
      else if (!watch.seen.includes(owner)) watch.seen.push(owner);
    }
  }).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
  for (const kind of [Element, OscillatorNode, AudioBufferSourceNode]) {
    const call = kind === Element ? "animate" : "start";
    const real = kind.prototype[call];
    kind.prototype[call] = function (...given) {
      if (secrets().length) watch.calls.push(`${kind.name}.${call}`);
      return real.apply(this, given);
    };
  }
  watch.now = secrets;
})()"""


def share(someone, table, game, seats=(0, 1)):
    """Gives one browser those seats. The page's `watch` then notes, at each of its changes:

    `leaks`, the secrets whose owner has not lifted the curtain; `seen`, the owners who were shown
    theirs; and `calls`, the sounds and movements that began while a secret was on the page.
    """
    for seat in seats:
        someone.sit(table, seat).page.goto("about:blank")
    script = _WATCH.replace("OWNERS", _OWNERS.get(game, "[]")).replace("NAMES", str(list(NAMES)))
    someone.context.add_init_script(script)
    return someone.sit(table)


def next_turn_on(sofa, table):
    """Like `table.next_turn`. Of several who are due at once, it is the one the device names."""
    now = table.next_turn()
    if now is None or len(now["to_act"]) == 1:
        return now
    sofa.sees(now["version"]).go_on()
    sofa.until("true", "#curtain .primary, #now .addressed")
    curtain, prompt = sofa.page.locator("#curtain .primary"), sofa.page.locator("#now .addressed")
    words = (curtain if curtain.count() else prompt).text_content()
    [seat] = [seat for seat in now["to_act"] if NAMES[seat] in words]
    return table.snapshot(seat)


def take_turn(sofa, now):
    """Waits for that snapshot, and has its seat lift the curtain if there is one."""
    sofa.sees(now["version"]).go_on()
    curtained = sofa.page.locator("#curtain > *").count()
    if curtained:
        sofa.lift_curtain(NAMES[now["seat"]])
    return bool(curtained)
