"""What a game is, in plain Python: its rules, its bots and its live phases."""

from games.engine.game import LEVELS, Because, Bot, Choice, Game, Judgement, Reason, Record, Stats
from games.engine.live import Live, Phase
from games.engine.options import Options, PerSeat, is_on
from games.engine.parts import N_, Action, Event, Move, Mover, Outcome, Refusal, Rule, Step
from games.engine.rules import Rules

__all__ = [
    "LEVELS",
    "N_",
    "Action",
    "Because",
    "Bot",
    "Choice",
    "Event",
    "Game",
    "Judgement",
    "Live",
    "Move",
    "Mover",
    "Options",
    "Outcome",
    "PerSeat",
    "Phase",
    "Reason",
    "Record",
    "Refusal",
    "Rule",
    "Rules",
    "Stats",
    "Step",
    "is_on",
]
