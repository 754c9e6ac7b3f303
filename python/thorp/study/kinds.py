"""The kinds of study, and what each simulates unless it is told otherwise."""

from typing import Literal, NamedTuple

from thorp.study.checks import choose

ArmKind = Literal["society", "colony"]


class StudyKind(NamedTuple):
    """What a kind of study runs its arms as, and its default scale."""

    simulations: tuple[ArmKind, ...]
    people: int
    days: int


KINDS = {
    "society": StudyKind(("society",), people=100, days=200),
    # One district, for as long as friends and foes take to appear.
    "colony": StudyKind(("colony",), people=25, days=10),
    "both": StudyKind(("society", "colony"), people=25, days=10),
}


def check_kind(kind: object) -> str:
    """One of KINDS."""
    return choose("kind of study", kind, list(KINDS))
