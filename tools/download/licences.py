"""Gathers the licence of everything that PyInstaller bundled, by where each file came from."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from tools.download import pygame_texts

LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)(?!.*\.pyc?$)", re.IGNORECASE)
HEADING = """\
Heist is bundled with these. The text of each licence is in the folder of that name.

A library marked "with" came inside the package above it, and is unchanged. The texts for
pygame-ce's are from the docs/licenses folder of pygame-ce's source. Where one is marked
"no text", its licence is in that library's own source.
"""


class Owner(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[Path]
    libraries: tuple[str, ...] = ()
    """Other people's, which came inside its package."""


def python_packages(environment: Path, bundled: set[Path]) -> Iterator[Owner]:
    sites = [*environment.glob("lib/python3.*/site-packages"), environment / "Lib/site-packages"]
    for package in metadata.distributions(path=[*{str(site.resolve()) for site in sites}]):
        files = {Path(str(file.locate())) for file in package.files or ()}
        # PyInstaller's own loader is in each program.
        if files & bundled or package.name.lower() == "pyinstaller":
            said = package.metadata.json
            kinds = [kind for kind in said.get("classifier", ()) if kind.startswith("License")]
            licence = said.get("license_expression") or said.get("license") or "".join(kinds[:1])
            texts = sorted(file for file in files if _is_licence(file))
            libraries = (file.name for file in files & bundled if _is_library(file))
            named = str(licence).partition("\n")[0].rpartition(" :: ")[2]
            yield Owner(package.name, package.version, named, texts, tuple(sorted(libraries)))


def _is_licence(file: Path) -> bool:
    return bool(LICENCE.search(file.name)) or ".dist-info/licenses/" in file.as_posix()


def _is_library(file: Path) -> bool:
    return file.suffix == ".dll" or file.parent.name.endswith((".libs", ".dylibs"))


def conda_packages(environment: Path, bundled: set[Path]) -> Iterator[Owner]:
    # A Windows program may ask for a library in capitals.
    lowered = {str(file).lower() for file in bundled}
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(str(environment / file).lower() in lowered for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = sorted(file for file in folder.rglob("*") if file.is_file())
            yield Owner(package["name"], package["version"], package["license"], texts)


def system_packages(libraries: set[Path]) -> Iterator[Owner]:
    """This Python, and what it is linked to, as far as Debian's records tell."""
    base, version = Path(sys.base_prefix), ".".join(map(str, sys.version_info[:3]))
    texts = [*base.glob("LICENSE*"), *base.glob("lib/python3.*/LICENSE.txt")]
    yield Owner("python", version, "Python-2.0", texts[:1])
    if libraries and shutil.which("dpkg"):
        search = ["dpkg", "--search", *(f"*/{file.name}" for file in libraries)]
        said = subprocess.run(search, capture_output=True, text=True, check=False).stdout
        for name in {line.partition(":")[0] for line in said.splitlines()}:
            yield Owner(name, "", "", [*Path("/usr/share/doc", name).glob("copyright")])


def gather(environment: Path, bundled: set[Path], folder: Path) -> list[str]:
    """Writes the texts and their index. Returns the names of any whose text was not found."""
    owners = [*python_packages(environment, bundled), *conda_packages(environment, bundled)]
    if not (environment / "conda-meta").is_dir():
        outside = (file for file in bundled if not file.is_relative_to(environment))
        owners += system_packages({file for file in outside if ".so." in file.name})
    # SQLite is in the public domain, with a blessing in place of a licence.
    missing = [owner.name for owner in owners if not owner.texts and owner.licence != "blessing"]
    lines = [HEADING]
    for owner in sorted(owners, key=lambda owner: owner.name.lower()):
        (folder / owner.name).mkdir(parents=True, exist_ok=True)
        is_pygame = owner.name.lower().replace("_", "-") == pygame_texts.PACKAGE
        theirs = pygame_texts.fetched(owner.version, environment.parent) if is_pygame else []
        for text in (*owner.texts, *theirs):
            copy = folder / owner.name / text.name
            taken = copy.exists()
            shutil.copyfile(
                text, copy.with_name(f"{text.parent.name}-{text.name}") if taken else copy
            )
        lines.append(f"{owner.name} {owner.version}  {owner.licence}".strip())
        for library in owner.libraries:
            own = pygame_texts.text_of(library, theirs)
            where = f": {own.name if own else 'no text'}" if is_pygame else ""
            lines.append(f"    with {library}{where}")
            missing += [library] * (is_pygame and not own)
    (folder / "INDEX.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return missing
