"""Reads the declarations and comments of the public headers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

COMMENT = r"/\*(?:(?!\*/).)*\*/"
# A declaration runs to the first semicolon outside braces, with any comment left on that line.
BRACES = rf"\{{(?:{COMMENT}|[^{{}}]|\{{(?:{COMMENT}|[^{{}}])*+\}})*+\}}"
PIECE = re.compile(
    rf"(?P<comment>{COMMENT})(?P<gap>\s*)"
    rf"|^#(?:\\\n|[^\n])*"
    rf"|(?P<code>\w(?:{COMMENT}|{BRACES}|[^;{{])*+;(?: *{COMMENT})?)",
    re.DOTALL | re.MULTILINE,
)
SECTION = re.compile(r"---- (.*?) ----\s*(.*)", re.DOTALL)
TYPE_NAME = re.compile(r"\(\*(\w+)\)\(.*\);$|^struct (\w+) \{|(\w+);$", re.DOTALL)


@dataclass(frozen=True)
class Section:
    """A heading within a header, and what it says of all that follows."""

    title: str = ""
    text: str = ""


@dataclass(frozen=True)
class Declaration:
    """A function, a type or some constants."""

    code: str
    comment: str
    section: Section
    place: str

    @property
    def bare(self) -> str:
        """The code on one line, without comments."""
        return " ".join(re.sub(COMMENT, "", self.code, flags=re.DOTALL).split())

    @property
    def is_function(self) -> bool:
        """Whether the library exports it."""
        return self.code.startswith("THORP_API")

    @property
    def name(self) -> str:
        """The name of a function or a type; "" for constants, and for a mere mention."""
        if self.is_function:
            return re.findall(r"(\w+)\(", self.bare)[0]
        if re.fullmatch(r"struct \w+;|enum \{.*", self.bare):
            return ""
        if self.bare.endswith("};") or "{" not in self.bare:
            return next(filter(None, TYPE_NAME.findall(self.bare)[0]))
        return self.bare.removesuffix(";").split()[-1]

    @property
    def result(self) -> str:
        """What a function returns."""
        return self.bare.removeprefix("THORP_API ").partition(self.name + "(")[0].strip()

    @property
    def parameters(self) -> list[tuple[str, str]]:
        """The type and the name of each of a function's parameters."""
        listed = self.bare.partition("(")[2].removesuffix(");")
        found = re.findall(r"\s*([^,]*?[ *])(\w+)(?:\[\w*\])?(?:,|$)", listed)
        return [(kind.strip(), name) for kind, name in found]


@dataclass(frozen=True)
class Header:
    """One file."""

    name: str
    comment: str
    declarations: list[Declaration]


def _prose(comment: str) -> str:
    return "\n".join(re.sub(r"^\s*\*? ?", "", line) for line in comment[2:-2].splitlines()).strip()


def _declarations(name: str, text: str) -> Iterator[Declaration]:
    start, end = (text.rfind(f"\n{word}\n") for word in ("THORP_BEGIN", "THORP_END"))
    section, comment = Section(), ""
    for piece in PIECE.finditer(text, start + len("\nTHORP_BEGIN"), end):
        if piece["code"]:
            line = text.count("\n", 0, piece.start()) + 1
            yield Declaration(piece["code"], comment, section, f"{name}:{line}")
        said = _prose(piece["comment"] or "")
        if heading := SECTION.match(said):
            section = Section(*heading.groups())
        comment = said if not heading and (piece["gap"] or "").count("\n") == 1 else ""


def read_headers(folder: Path) -> list[Header]:
    """Return every header in a folder, in the order of their names."""
    headers = []
    for path in sorted(folder.glob("*.h")):
        text = path.read_text(encoding="utf-8")
        opening = re.match(COMMENT, text, re.DOTALL)
        comment = _prose(opening[0]) if opening else ""
        headers.append(Header(path.name, comment, list(_declarations(path.name, text))))
    return headers
