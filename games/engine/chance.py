"""Chance that a seed repeats in every version of Python, and chance from a script."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class SteadyRandom(Random):
    """Python promises a lasting sequence for `random()` alone, so these draw from nothing else."""

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        return numbers[int(self.random() * len(numbers))]

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in reversed(range(1, len(x))):
            other = int(self.random() * (last + 1))
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        times = counts or [1] * len(population)
        pool = [each for each, count in zip(population, times, strict=True) for _ in range(count)]
        if not 0 <= k <= len(pool):
            raise ValueError("Sample larger than population or is negative")
        self.shuffle(pool)
        return pool[:k]


class OffScript(Exception):
    """The rules no longer do what a script expects of them."""


class Scripted(SteadyRandom):
    """`choice`, `randint` and `randrange` give these draws in order. The seed decides the rest."""

    def __init__(self, *draws: object, seed: int = 0) -> None:
        super().__init__(seed)
        self.left = list(draws)

    def choice(self, seq: Any) -> Any:
        if not self.left:
            return super().choice(seq)
        if (draw := self.left.pop(0)) not in seq:
            raise OffScript(f"{draw!r} cannot be drawn from {seq!r}.")
        return draw

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        drawn: int = self.choice(range(start) if stop is None else range(start, stop, step))
        return drawn
