"""What one check has found."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["ok", "note", "FAIL"]
"""A note is about something that a household may well do without."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    check: str
    found: str
    fix: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict:<5} {self.check:<10} {self.found}"
        return f"{line}\n{'':<17}Fix: {self.fix}" if self.fix else line
