"""Information-set Monte Carlo tree search, for any game that keeps to the rules protocol.

Each step guesses what the seat cannot see, tries an action, follows the tree below it, and has the
game evaluate where that ends. At the root, all candidates meet the same guesses and the same luck,
and the worse half drops out after each round (sequential halving). That tells actions apart in far
fewer steps than UCB does. Further down, UCB chooses among the actions that the guess allows.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from math import ceil, log, log2, sqrt
from random import Random
from typing import Any, Generic

import msgspec

from games.engine.parts import ActionT, Move, StateT, ViewT
from games.engine.rules import Rules

Evaluation = Callable[[StateT, Random], Sequence[float]]
"""What a state is worth to each seat, from 0 (lost) to 1 (won). The game may be over."""

Policy = Callable[[StateT, int, Random], ActionT]
"""A quick legal action for a seat that is to act."""


@dataclass(slots=True)
class _Branch:
    """An action at a node."""

    offered: int = 0
    tried: int = 0
    reward: float = 0.0
    nodes: dict[bytes, "_Node"] = field(default_factory=dict)
    """Where it has led, by the events that the searching seat heard on the way."""


@dataclass(slots=True)
class _Node:
    visits: int = 0
    branches: dict[Hashable, _Branch] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Search(Generic[StateT, ActionT, ViewT]):
    rules: Rules[Any, StateT, ActionT, ViewT]
    evaluate: Evaluation[StateT]
    steps: int
    """How many states to evaluate for one decision. Each round tries every candidate at least
    once, so a long list of actions may take a few more."""
    patience: int = 8
    """Visits per legal action before a node's actions are searched rather than left to
    `evaluate`. The better the evaluation plays, the higher this should be."""
    exploration: float = 0.5

    def best(self, view: ViewT, seat: int, actions: Sequence[ActionT], rng: Random) -> ActionT:
        """The most promising of these legal actions, for the seat whose `bot_view` this is."""
        root = {action: _Branch() for action in actions}
        candidates = rng.sample(actions, len(actions))
        rounds = ceil(log2(len(candidates)))
        for _ in range(rounds):
            for _ in range(max(1, self.steps // (rounds * len(candidates)))):
                state, luck = self.rules.guess(view, rng), rng.getrandbits(32)
                for action in candidates:
                    self._try(root[action], state, Move(seat, action, "sharp"), seat, Random(luck))
            candidates.sort(key=lambda action: root[action].reward, reverse=True)
            del candidates[ceil(len(candidates) / 2) :]
        return candidates[0]

    def worth(
        self, view: ViewT, seat: int, actions: Sequence[ActionT], guesses: int, rng: Random
    ) -> list[float]:
        """What each action is worth on average, over the same guesses and the same luck."""
        branches = [_Branch() for _ in actions]
        for _ in range(guesses):
            state, luck = self.rules.guess(view, rng), rng.getrandbits(32)
            for action, branch in zip(actions, branches, strict=True):
                self._try(branch, state, Move(seat, action, "sharp"), seat, Random(luck))
        return [branch.reward / guesses for branch in branches]

    def _try(
        self, branch: _Branch, state: StateT, move: Move[ActionT], seat: int, rng: Random
    ) -> Sequence[float]:
        step = self.rules.resolve(state, move, rng)
        heard = msgspec.msgpack.encode([event for event in step.events if event.reaches(seat)])
        rewards = self._visit(branch.nodes.setdefault(heard, _Node()), step.state, seat, rng)
        branch.tried += 1
        branch.reward += rewards[move.seat]
        return rewards

    def _visit(self, node: _Node, state: StateT, seat: int, rng: Random) -> Sequence[float]:
        node.visits += 1
        if node.visits <= self.patience or not (to_act := self.rules.to_act(state)):
            return self.evaluate(state, rng)
        mover = to_act[0]
        legal = self.rules.legal(state, mover)
        if node.visits <= self.patience * len(legal):
            return self.evaluate(state, rng)
        branches = {action: node.branches.setdefault(action, _Branch()) for action in legal}
        for branch in branches.values():
            branch.offered += 1
        action = max(legal, key=lambda action: self._promise(branches[action]))
        return self._try(branches[action], state, Move(mover, action, "sharp"), seat, rng)

    def _promise(self, branch: _Branch) -> float:
        if not branch.tried:
            return float("inf")
        doubt = sqrt(log(branch.offered) / branch.tried)
        return branch.reward / branch.tried + self.exploration * doubt


def playout(
    rules: Rules[Any, StateT, ActionT, Any],
    seats: int,
    policy: Policy[StateT, ActionT] | None = None,
) -> Evaluation[StateT]:
    """Evaluates by playing to the end, at random unless there is a policy. No live phases."""

    def evaluate(state: StateT, rng: Random) -> Sequence[float]:
        while (outcome := rules.outcome(state)) is None:
            seat = rules.to_act(state)[0]
            action = policy(state, seat, rng) if policy else rng.choice(rules.legal(state, seat))
            state = rules.resolve(state, Move(seat, action, "sharp"), rng).state
        return [float(seat in outcome.winners) for seat in range(seats)]

    return evaluate
