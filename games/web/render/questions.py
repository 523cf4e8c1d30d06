"""What a table is asked, as one screen shows it."""

import shlex
from collections.abc import Collection
from dataclasses import dataclass

from games.tables.services import consent
from games.tables.services.presence import Attendance
from games.tables.sitting import Sitting
from games.tables.table import Claim, Question, TakeBack
from games.web.render import wording


@dataclass(frozen=True)
class Asked:
    sitting: Sitting
    attendance: Attendance
    players: Collection[str]
    """Those of the screen's device."""
    question: Question

    @property
    def is_claim(self) -> bool:
        return isinstance(self.question, Claim)

    @property
    def name(self) -> str:
        """Whose seat or move it is about."""
        table, question = self.sitting.table, self.question
        if isinstance(question, Claim):
            return table.name_of(question.player)
        return table.names[question.seat]

    @property
    def name_in_a_shell(self) -> str:
        return self.name if self.name.isalnum() else shlex.quote(self.name)

    @property
    def is_own(self) -> bool:
        return consent.asker(self.sitting.table, self.question) in self.players

    @property
    def wants_answer(self) -> bool:
        return any(
            voter.id in self.players and voter.id not in self.question.agreed
            for voter in consent.voters(self.sitting.table, self.question)
        )

    @property
    def awaited(self) -> list[str]:
        silent = consent.awaited(self.sitting.table, self.attendance, self.question)
        return [player.name for player in silent]

    @property
    def anybody_can_answer(self) -> bool:
        """Besides the player whose device may well be lost."""
        lost = self.question.player if isinstance(self.question, Claim) else None
        return any(voter.id != lost for voter in consent.voters(self.sitting.table, self.question))

    @property
    def has_other_device(self) -> bool:
        """Nobody has ever sat in a kept seat."""
        table, claim = self.sitting.table, self.question
        return isinstance(claim, Claim) and not table.seats[table.find(claim.player)].expected

    @property
    def number(self) -> int | None:
        """Tells devices apart that ask for the same seat."""
        claim = self.question
        if not isinstance(claim, Claim):
            return None
        rivals = sum(other.player == claim.player for other in self.sitting.table.claims)
        return 1000 + int(claim.claimant, 16) % 9000 if rivals > 1 else None

    @property
    def undoes(self) -> list[str]:
        question = self.question
        return wording.undone_by(self.sitting, question) if isinstance(question, TakeBack) else []


def shown(sitting: Sitting, attendance: Attendance, players: Collection[str]) -> list[Asked]:
    """A take-back and one's own claims. Others' claims come one at a time, to spare the board."""
    asked = [Asked(sitting, attendance, players, each) for each in sitting.table.questions]
    always = [each for each in asked if each.is_own or not each.is_claim]
    others = [each for each in asked if each.is_claim and not each.is_own]
    unanswered = [each for each in others if each.wants_answer]
    agreed = [each for each in others if any(voter in players for voter in each.question.agreed)]
    return always + (unanswered + agreed)[:1]
