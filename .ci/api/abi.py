"""Describes the ABI with libabigail, and compares two descriptions.

libabigail reads debugging information, which the library is built without. So it reads a stand-in:
the same headers, with an empty body for each function. The compiler holds the library to those same
declarations, and a packaging test checks that it exports just these names.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from headers import Declaration, Header

ABIDW = [
    *("abidw", "--no-architecture", "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs"),
    *("--no-elf-needed", "--no-parameter-names", "--type-id-style", "hash"),
]
ABIDIFF_ERRORS = 0b11


def _stand_ins(declaration: Declaration) -> Iterator[str]:
    """Variables bring in the types and constants that no function's signature leads to."""
    code, name = declaration.bare, declaration.name
    if declaration.is_function:
        yield code.removesuffix(";") + " { __builtin_trap(); }"
    elif code.startswith("typedef"):
        yield f"{name} *type_{name};"
    elif code.startswith("enum"):
        for constant in re.findall(r"[{,] (\w+)", code):
            yield f"enum {constant}_value {{ {constant}_is = {constant} }} value_of_{constant};"


def describe(headers: list[Header], include: Path, soname: str, scratch: Path) -> Path:
    """Write the description of the headers' ABI in `scratch`, and return its path."""
    lines = [f"#include <thorp/{header.name}>" for header in headers]
    for header in headers:
        for declaration in header.declarations:
            lines.extend(_stand_ins(declaration))
    (scratch / "thorp.c").write_text("\n".join(dict.fromkeys(lines)) + "\n", encoding="utf-8")
    options = ["-std=c11", "-g", "-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{soname}"]
    compiling = ["gcc", *options, f"-I{include}", "thorp.c", "-o", "thorp.so"]
    subprocess.run(compiling, cwd=scratch, check=True)
    subprocess.run([*ABIDW, "--out-file", "abi.xml", "thorp.so"], cwd=scratch, check=True)
    return scratch / "abi.xml"


def _report(record: Path, present: Path, option: str) -> str:
    command = ["abidiff", "--no-default-suppression", option, record, present]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode & ABIDIFF_ERRORS:
        raise RuntimeError(f"abidiff could not compare {record}: {done.stderr}")
    return done.stdout if done.returncode else ""


def breaks(record: Path, present: Path) -> str:
    """Report the changes that a host built against the record could trip over."""
    return _report(record, present, "--no-added-syms")


def differences(record: Path, present: Path) -> str:
    """Report all changes, with additions and harmless ones."""
    return _report(record, present, "--harmless")
