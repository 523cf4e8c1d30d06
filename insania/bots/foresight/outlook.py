"""What a plan is worth: what it takes now, less what the enemy takes back, plus where it stands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from insania.bots.foresight import prospects
from insania.bots.foresight.reach import bits, members
from insania.bots.foresight.reply import Reply, prize, ramp
from insania.bots.foresight.troops import Muster, Troop, chance_to_take, toll
from insania.bots.foresight.weights import DEATH, FREE_CITY, THE_GAME, WEIGHTS
from insania.components import FAITHFUL, FOE, HERETICS, LAST_TURN, Kind, Side
from insania.france import DISTANCE, NEIGHBOURS, Point
from insania.rules import routes, siege, victory
from insania.rules.figures import actions_for_sale, actions_left
from insania.state import Figure, State

Plan = Sequence[Point]
"""Where each figure of the muster ends its march."""
Starts = Mapping[int, Mapping[Point, Point]]
"""For each figure that is free: the points that it can set out from, each with its origin."""
SPARE = 0.08
"""What a Support is worth that nobody is waiting for."""


class Option(NamedTuple):
    hurry: int
    appeal: float
    can_attack: bool
    path: tuple[Point, ...]
    origin: Point
    """Where a recruit must arrive for this."""


class Assault(NamedTuple):
    gain: float
    taken: float
    """The chance that the city falls."""
    slain: Troop
    lost: Troop
    fights: bool


NO_ASSAULT = Assault(0.0, 0.0, 0, 0, False)


class Outlook:
    """One side's turn, in one guessed world."""

    def __init__(self, state: State, side: Side, starts: Starts, spare: int) -> None:
        """`spare` is the Support that has no other use."""
        world = self.world = state.world
        self.side, self.purse, self.spare = side, state.support[side], spare
        self.weights, self.traps = WEIGHTS[side], state.traps if side is HERETICS else frozenset()
        self.ours = Muster(world, side, world.army(side), now=True)
        self.reply = Reply(state, side, self.ours)
        self.held = bits(world.cities_of(side))
        self.needs = {
            city: siege.resistance(world, city, side)
            for city in world.cities()
            if world.owners.get(city) is not side
        }
        self.targets = bits([*self.needs, *self.reply.hosts])
        self.prospects = prospects.Prospects(world, side, self.reply)
        self._land = routes.terrain(world, side)
        self.options = [self._options(f, starts.get(f.id, {})) for f in self.ours.figures]
        self.wolves = bits(p for p, each in enumerate(self.ours.fighters) if each.is_wolf)
        self.openers: dict[Point, Troop] = dict.fromkeys(self.reply.hosts, 0)
        for place, options in enumerate(self.options):
            for point in self.openers.keys() & options.keys():
                self.openers[point] |= options[point].can_attack << place
        self.engine = siege.engine_power(world, side)
        self.claims = self.prospects.claims(self.ours.figures)
        self.is_last = world.turn == LAST_TURN
        self.is_first = world.dominant is side
        self.realms = victory.realm(world, side), victory.realm(world, FOE[side])
        self.goal = victory.conquest_goal(world)
        self._worths: dict[Plan, float] = {}
        self._assaults: dict[tuple[Point, Troop, int], Assault] = {}

    def _options(self, figure: Figure, starts: Mapping[Point, Point]) -> dict[Point, Option]:
        left = actions_left(self.world, figure)
        most = left + min(self.purse, actions_for_sale(self.world, figure))
        appeal = self.prospects.appeal(figure)
        stays = {figure.at: figure.at, **starts}
        options = {at: Option(0, appeal[at], most > 0, (), origin) for at, origin in stays.items()}
        way_out = routes.way_out(self._land, figure)
        for start, origin in starts.items() if figure.kind is not Kind.WOLF else ():
            ways = routes.routes_from(self._land, start, way_out, most)
            for point, (cost, risk, path) in ways.items():
                if point not in options or cost < len(options[point].path) - 1:
                    worth = appeal[point] - 0.3 * risk * figure.value - 0.01
                    options[point] = Option(max(0, cost - left), worth, cost < most, path, origin)
        return options

    def prowling(self, city: Point, plan: Plan) -> int:
        """What the Wolves add to a siege."""
        near = NEIGHBOURS[city]
        return sum([plan[place] in near for place in members(self.wolves)])

    def assault(self, point: Point, crew: Troop, aid: int) -> Assault:
        """The better of fighting there and not. `aid` is what Wolves and an engine add."""
        key = (point, crew, aid)
        if (found := self._assaults.get(key)) is None:
            found = self._assaults[key] = self._assault(point, crew, aid)
        return found

    def _assault(self, point: Point, crew: Troop, aid: int) -> Assault:
        us, best = self.ours.band(crew), NO_ASSAULT
        margin, worth = 0, 0.0
        if point in self.needs and us.besieges >= self.reply.walls[point][1]:
            margin = us.weight + aid - self.needs[point]
            rate = self.weights.enemy_city if point in self.world.owners else FREE_CITY
            worth = rate * prize(self.world, point)
            if margin >= 0:
                best = Assault(worth, 1.0, 0, 0, False)
        if crew & self.openers.get(point, 0):
            them = self.reply.theirs.band(self.reply.hosts[point])
            dealt, lost = toll(us, them), toll(them, us)
            taken = chance_to_take(margin, lost, dealt) if worth else 0.0
            trade = dealt.worth - DEATH * lost.worth
            gain = taken * worth + dealt.father - lost.father + trade * (0.1 if self.is_last else 1)
            if gain > best.gain:
                best = Assault(gain, taken, dealt.fallen, lost.fallen, True)
        return best

    def sprung(self, plan: Plan) -> Plan:
        """The plan as it turns out, when each trap has stopped the first who comes by."""
        ends = list(plan)
        for trap in sorted(self.traps):
            for place, end in enumerate(ends):
                if trap in self.options[place][end].path[1:]:
                    ends[place] = trap
                    break
        return ends

    def worth(self, plan: Plan) -> float:
        key = tuple(plan)
        if (found := self._worths.get(key)) is None:
            found = self._worths[key] = self._worth(plan)
        return found

    def _worth(self, plan: Plan) -> float:
        posts: dict[Point, Troop] = {}
        total, hurry, stops, bit = 0.0, 0, 0, 1
        for options, point in zip(self.options, plan, strict=True):
            option = options[point]
            hurry += option.hurry
            total += option.appeal
            posts[point] = posts.get(point, 0) | bit
            stops |= 1 << point
            bit <<= 1
        if hurry > self.purse:
            return -10 * THE_GAME
        prowling: dict[Point, int] = {}
        for place in members(self.wolves):
            for near in NEIGHBOURS[plan[place]]:
                prowling[near] = prowling.get(near, 0) + 1
        assaults = {
            point: self.assault(point, posts[point], prowling.get(point, 0))
            for point in members(stops & self.targets)
        }
        if self.engine:
            hurry += self._use_engine(assaults, plan, posts, min(self.engine, self.purse - hurry))
        total -= SPARE * hurry + max(0, hurry - self.spare)
        held, slain, (ours, theirs) = self.held, 0, self.realms
        won = seized = 0.0
        for point, assault in assaults.items():
            total += assault.gain
            slain |= assault.slain
            posts[point] &= ~assault.lost
            if assault.taken:
                held |= (assault.taken > 0.5) << point
                population = assault.taken * prize(self.world, point)
                won += population
                seized += population * (point in self.world.owners)
        for city, claim, claimants in self.claims:
            if not held >> city & 1:
                steps = DISTANCE[city]
                total += claim[min([steps[plan[place]] for place in claimants])]
        if self.is_first or not self.is_last:
            loss, lost = self._reply(posts, held, stops | held, slain)
            total -= loss
            if self.is_first:
                won, seized = won - 0.7 * lost, seized - 0.7 * lost
        return total + self._race(ours + won, theirs - seized)

    def _use_engine(
        self, assaults: dict[Point, Assault], plan: Plan, posts: dict[Point, Troop], most: int
    ) -> int:
        """Put the Builder's engine to the siege that gains most by it. Returns what that costs."""
        best, cost, use = 0.0, 0, None
        for city, plain in assaults.items():
            if plain.taken < 1 and city in self.needs:
                wolves = self.prowling(city, plan)
                power = min(most, self.needs[city] - wolves - self.ours.band(posts[city]).weight)
                helped = self.assault(city, posts[city], wolves + power) if power > 0 else plain
                if helped.gain - plain.gain > best:
                    best, cost, use = helped.gain - plain.gain, power, (city, helped)
        if use:
            assaults[use[0]] = use[1]
        return cost

    def _reply(
        self, posts: dict[Point, Troop], held: int, stops: int, slain: Troop
    ) -> tuple[float, float]:
        """The worth and the Population that we lose if the enemy deals his best blows first."""
        blow, comers = self.reply.blow, self.reply.comers(stops)
        threats = []
        for point in members(stops & self.reply.zone):
            if them := comers[point] & ~slain:
                guards, is_ours = posts.get(point, 0), held >> point & 1 == 1
                it = blow(point, guards, them, is_ours)
                if it.loss > 0.05:
                    threats.append((it, point, guards, them, is_ours))
        threats.sort(reverse=True)
        loss = exposure = population = 0.0
        busy = 0
        for it, point, guards, them, is_ours in threats:
            exposure += it.loss
            if them & ~busy:
                dealt = blow(point, guards, them & ~busy, is_ours) if them & busy else it
                loss += dealt.loss
                population += dealt.population
                busy |= dealt.crew
        loss = self.reply.weight * loss + self.weights.exposure * exposure
        return loss + self.reply.at_the_lair(comers, slain), population

    def _race(self, ours: float, theirs: float) -> float:
        """What it is worth to hold so much Population at nightfall."""
        sign, heretics, faithful = (
            (-1, theirs, ours) if self.side is FAITHFUL else (1, ours, theirs)
        )
        if self.is_last:
            return sign * THE_GAME * ramp((heretics - faithful + 0.5) / 1.5)
        stake = THE_GAME * (0.7 if self.world.turns_conquered else 0.1)
        return sign * stake * ramp((heretics - self.goal + 0.5) / 0.8)
