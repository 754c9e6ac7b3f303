"""Writes the reference of the C API from the headers.

A comment says what is particular to its function. What follows from the signature and the API's
conventions is worked out here, so that every entry tells its ownership, threads and failures.
"""

import re
from collections.abc import Iterator

from headers import Declaration, Header, Section

PREFACE = """\
# C reference

Every public function, from the headers' comments. `./run api` writes this page, so change those and
not this. [The C API](c-api.md) explains how the parts fit together.
"""
OVERVIEW = "thorp.h"
STATUS = re.compile(r"THORP_ERR_\w+")


def _link(name: str) -> str:
    return f"[`{name}`](#{name})"


class Api:
    """All declarations by name, and what follows from them."""

    def __init__(self, headers: list[Header]) -> None:
        every = [declaration for header in headers for declaration in header.declarations]
        self.functions = {each.name: each for each in every if each.is_function}
        # A struct's definition replaces the typedef that announced it.
        types = sorted((each for each in every if not each.is_function), key=_has_body)
        self.types = {each.name: each for each in types if each.name}
        self.handles = {
            name: each
            for name, each in self.types.items()
            if each.bare == f"typedef struct {name} {name};"
        }

    def faults(self) -> Iterator[str]:
        """Yield what the headers leave unsaid."""
        for name, handle in self.handles.items():
            if "thread" not in handle.comment:
                yield f"{handle.place}: the comment of {name} does not say which threads may use it"
            if not self._releaser(name):
                yield f"{handle.place}: there is no {name}_destroy or {name}_release"
        for name, function in self.functions.items():
            said = function.comment + function.section.text
            hands_out = any(kind in ("char **", "void **") for kind, _ in function.parameters)
            if not function.comment:
                yield f"{function.place}: {name} has no comment of its own"
            elif hands_out and not re.search(r"thorp_free|lasts", said):
                yield f"{function.place}: {name} neither names thorp_free nor says what lasts"

    def _releaser(self, kind: str) -> str:
        names = (f"{kind}_destroy", f"{kind}_release")
        return next((name for name in names if name in self.functions), "")

    def _holds_memory(self, kind: str) -> bool:
        body = self.types[kind].bare if kind in self.types else ""
        return bool(re.search(r"[{;] (?!const )\w+ \*\w+;", body))

    def _fate(self, function: Declaration, kind: str, what: str) -> str:
        """Say who owns a pointer to `kind` that a function gives."""
        if kind in self.handles and not function.comment.startswith("Lends"):
            return f"the caller releases {what} with {_link(self._releaser(kind))}"
        if kind in ("char", "void") and "thorp_free" in function.comment:
            return f"the caller frees {what} with {_link('thorp_free')}"
        return f"{what} is lent, and is not the caller's to free"

    def ownership(self, function: Declaration) -> str:
        """Say what changes hands."""
        if function.name.endswith(("_destroy", "_release", "_free")):
            return f"the caller gives up `{function.parameters[0][1]}`, which may be NULL"
        facts = []
        if function.result.endswith("*"):
            facts.append(self._fate(function, function.result.rstrip(" *"), "the result"))
        for kind, name in function.parameters:
            pointee = kind.rstrip(" *")
            if kind.endswith("**"):
                facts.append(self._fate(function, pointee, f"`*{name}`"))
            elif name == "out" and self._holds_memory(pointee):
                facts.append(f"the caller releases what `*out` holds: see {_link(pointee)}")
        return "; ".join(facts) or "nothing changes hands"

    def _handles_of(self, function: Declaration) -> dict[str, bool]:
        """Return the handles that a function takes, and whether each is taken as const."""
        taken = (re.fullmatch(r"(const )?(\w+) \*", kind) for kind, _ in function.parameters)
        return {each[2]: bool(each[1]) for each in taken if each and each[2] in self.handles}

    def threads(self, function: Declaration) -> str:
        """Say who may call it."""
        if re.search(r"(any|one|other|its) thread", function.comment, re.IGNORECASE):
            return "as said above"
        if "thread" in function.section.text:
            return "as said at the start of this section"
        handles = " and ".join(map(_link, self._handles_of(function)))
        return f"as for {handles}" if handles else "any"

    def _statuses(self, function: Declaration) -> set[str]:
        found = {"THORP_ERR_ARGUMENT", "THORP_ERR_MEMORY", *STATUS.findall(function.comment)}
        for handle, is_const in self._handles_of(function).items():
            if not is_const:
                found.update(STATUS.findall(self.handles[handle].comment))
        for model in re.findall(r"fails\s+like\s+(thorp_\w+)", function.comment):
            found |= self._statuses(self.functions[model])
        return found

    def failures(self, function: Declaration) -> str:
        """List the statuses that it may give, in their order."""
        if function.result != "thorp_status":
            return "it returns no status"
        given = self._statuses(function)
        every = STATUS.findall(self.types["thorp_status"].bare)
        return ", ".join(f"`{status}`" for status in every if status in given)

    def markdown(self, comment: str) -> str:
        """Return a comment with its names marked, and linked if they have an entry."""

        def mark(found: re.Match[str]) -> str:
            word = found[0]
            if word in self.functions or word in self.types:
                return _link(word)
            return word if word.startswith("`") else f"`{word}`"

        return re.sub(r"`[^`]*`|\b(?:thorp|THORP)_\w+", mark, comment)


def _has_body(declaration: Declaration) -> bool:
    return "{" in declaration.bare


def _code(declaration: Declaration) -> str:
    prefix = "THORP_API "
    code = declaration.code.removeprefix(prefix)
    return code.replace("\n" + " " * len(prefix), "\n") if declaration.is_function else code


def _entry(api: Api, declaration: Declaration) -> Iterator[str]:
    if declaration.name:
        yield f"### {declaration.name}"
    yield f"```c\n{_code(declaration)}\n```"
    yield api.markdown(declaration.comment)
    if declaration.is_function:
        yield (
            f"- Ownership: {api.ownership(declaration)}.\n"
            f"- Threads: {api.threads(declaration)}.\n"
            f"- Failures: {api.failures(declaration)}."
        )


def _chapter(api: Api, header: Header) -> Iterator[str]:
    yield f"## {header.name}"
    yield api.markdown(header.comment)
    section = Section()
    for declaration in header.declarations:
        if declaration.section != section:
            section = declaration.section
            yield f"**{section.title}**"
            yield api.markdown(section.text)
        is_mention = declaration.name and not declaration.is_function
        if not is_mention or api.types[declaration.name] is declaration:
            yield from _entry(api, declaration)


def _contents(headers: list[Header]) -> str:
    rows = ["| Header | Covers |", "|---|---|"]
    for header in headers:
        summary = re.split(r"(?<!\.h)\.(?:\s|$)|\.\s", " ".join(header.comment.split()))[0]
        rows.append(f"| [`{header.name}`](#{header.name.replace('.', '')}) | {summary} |")
    return "\n".join(rows)


def page(headers: list[Header]) -> str:
    """Return the whole reference."""
    api = Api(headers)
    overview = next(header for header in headers if header.name == OVERVIEW)
    chapters = [header for header in headers if header is not overview]
    blocks = [PREFACE.strip(), api.markdown(overview.comment), _contents(chapters)]
    for header in chapters:
        blocks.extend(_chapter(api, header))
    return "\n\n".join(filter(None, blocks)) + "\n"
