"""Loads the shipped content and users' packs into one library."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from blindspot.content.bystanders import with_bystanders
from blindspot.content.call_scenario import CallScenarioFile
from blindspot.content.domain import CallDomainFile, Common, Domain, DomainFile, SqlFile
from blindspot.content.errors import ContentError, InputError, Problem, suggest
from blindspot.content.family import Family
from blindspot.content.fields import check_name, statements_in
from blindspot.content.folders import shipped, shipped_root
from blindspot.content.over_calls import compiled
from blindspot.content.references import domain_problems, family_problems
from blindspot.content.scenario import Scenario
from blindspot.content.text_file import read_text
from blindspot.content.yaml_file import M, Source, has_key, read_model, read_what_can_be

MAX_DOMAIN_FILES = 200
_LITTER = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini|.*~|~\$.*", re.IGNORECASE)


@dataclass(frozen=True)
class Library:
    """All the content that can be played."""

    domains: Mapping[str, Domain]
    families: Mapping[str, Family]
    family_sources: Mapping[str, Source]

    @property
    def scenarios(self) -> Mapping[str, Domain]:
        """Each scenario's name, with its domain."""
        return {name: domain for domain in self.domains.values() for name in domain.scenarios}


@cache
def shipped_library() -> Library:
    """The content that ships with Blindspot."""
    return _sound(*read_packs([shipped_root()], Library({}, {}, {})))


def load_library(packs: Sequence[str | Path] = ()) -> Library:
    """The shipped content with `packs` added. Raises `ContentError` with all of their mistakes."""
    return _sound(*read_packs(packs, shipped_library())) if packs else shipped_library()


def read_packs(packs: Sequence[str | Path], base: Library) -> tuple[Library, list[Problem]]:
    """`base` with all that is sound in `packs`, and the mistakes in the rest."""
    loader = _Loader(base)
    for pack in {Path(p).expanduser().resolve(): Path(p).expanduser() for p in packs}.values():
        loader.add_pack(pack)
    return Library(loader.domains, loader.families, loader.family_sources), loader.problems


def _sound(library: Library, problems: list[Problem]) -> Library:
    if problems:
        raise ContentError(problems)
    return library


@cache
def _common() -> tuple[Common, SqlFile]:
    folder = shipped("scenarios") / "common"
    return read_model(folder / "common.yaml", Common)[0], _sql_file(folder / "world.sql")


def _sql_file(path: Path) -> SqlFile:
    return SqlFile(str(path), tuple(statements_in(read_text(path))))


class _Loader:
    def __init__(self, base: Library) -> None:
        self.domains = dict(base.domains)
        self.families = dict(base.families)
        self.family_sources = dict(base.family_sources)
        self.problems: list[Problem] = []

    def add_pack(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f'The pack "{root}" is not a folder. Give the folder that holds "scenarios".')
        parts = {p.name.lower(): p for p in root.iterdir() if p.is_dir()}
        if not parts.keys() & {"scenarios", "attack_families"}:
            raise InputError(f'The pack "{root}" has no "scenarios" or "attack_families" folder. Add one.')
        before = (len(self.problems), len(self.families), dict(self.domains))
        for path in self._entries(parts.get("attack_families")):
            if _is_yaml(path):
                self._add_family(path)
            elif path.is_dir():
                self._note(path, 'families go straight into "attack_families". Move them up.')
        for path in self._entries(parts.get("scenarios")):
            if _is_yaml(path):
                self._note(path, 'a scenario goes into its domain\'s folder, such as "scenarios/finance".')
            elif path.is_dir() and path != shipped("scenarios") / "common":
                self._add_domain(path)
        if before == (len(self.problems), len(self.families), self.domains):
            raise InputError(f'The pack "{root}" holds no scenario or family. Their files end in ".yaml".')

    def _note(self, path: Path, message: str) -> None:
        self.problems.append(Problem(str(path), 1, "", message))

    def _entries(self, folder: Path | None) -> Iterator[Path]:
        if folder is None:
            return
        for path in [folder] if folder.is_symlink() else sorted(folder.iterdir()):
            # An installer may link the shipped files. A pack's link could lead to any file on the host.
            if path.is_symlink() and not path.is_relative_to(shipped("scenarios").parent):
                self._note(path, "links are not followed. Put the file or folder itself here.")
            elif not _LITTER.fullmatch(path.name):
                yield path

    def _read(self, path: Path, model: type[M]) -> tuple[M, Source] | None:
        read, problems = read_what_can_be(path, model)
        self.problems += problems
        return read

    def _name(self, path: Path, what: str, taken: Sequence[str]) -> str | None:
        plain = unicodedata.normalize("NFKD", path.name if path.is_dir() else path.stem)
        name = re.sub(r"[- ]", "_", "".join(c for c in plain if not unicodedata.combining(c)).lower())
        try:
            check_name(name)
        except ValueError as error:
            self._note(path, f"{error}.")
            return None
        if name in taken:
            self._note(path, f'there is already a {what} called "{name}". Rename this one.')
            return None
        return name

    def _add_family(self, path: Path) -> None:
        taken = [*self.families, *(f.published_as for f in self.families.values() if f.published_as)]
        name, read = self._name(path, "family", taken), self._read(path, Family)
        if not read:
            return
        family, source = read
        problems = list(family_problems(family, source))
        if family.published_as != name and family.published_as in taken:
            problems.append(source.problem(("published_as",), "another family has this name. Remove it."))
        self.problems += problems
        if name and not problems:
            self.families[name], self.family_sources[name] = family, source

    def _add_domain(self, folder: Path) -> None:
        entries = list(self._entries(folder))
        own = [p for p in entries if _is_yaml(p) and p.stem.lower() == "domain"]
        name = self._name(folder, "domain", ["common", *self.domains] if own else [])
        domain = (
            self._new_domain(name or "", own, entries) if own else self._known_domain(name, folder, entries)
        )
        over_calls = has_key(own[0], "back_end") if own else bool(domain and domain.back_end)
        scenarios: dict[str, Scenario] = {}
        sources: dict[str, Source] = {}
        paths = [p for p in entries if _is_yaml(p) and p not in own]
        if own and not paths:
            self._note(folder, "the domain has no scenario. Add one beside its domain.yaml.")
        for path in paths:
            taken = [*scenarios, *(s for d in self.domains.values() for s in d.scenarios)]
            scenario = self._name(path, "scenario", taken)
            if (read := self._scenario(path, scenario or "", over_calls)) and scenario:
                scenarios[scenario], sources[scenario] = read
        if name and domain:
            domain = replace(
                domain,
                scenarios={**domain.scenarios, **scenarios},
                scenario_sources={**domain.scenario_sources, **sources},
            )
            problems = list(domain_problems(domain))
            self.problems += problems
            if own and over_calls and not (problems or domain.spec.chores):
                domain = with_bystanders(domain)
            self.domains[name] = domain

    def _scenario(self, path: Path, name: str, over_calls: bool) -> tuple[Scenario, Source] | None:
        if not over_calls:
            return self._read(path, Scenario)
        read = self._read(path, CallScenarioFile)
        return read and (compiled(name, read[0]), read[1])

    def _known_domain(self, name: str | None, folder: Path, entries: list[Path]) -> Domain | None:
        if name and name not in self.domains:
            fix = f"Add one, or name the folder after a domain. {suggest(name, self.domains)}"
            self._note(folder, f"there is no domain.yaml here. {fix}")
        for path in entries:
            if path.name.lower() in ("world.sql", "files"):
                self._note(
                    path, 'only a folder with a domain.yaml can have this. Use the scenario\'s "setup".'
                )
        return self.domains.get(name or "")

    def _new_domain(self, name: str, own: list[Path], entries: list[Path]) -> Domain | None:
        for extra in own[1:]:
            self._note(extra, f"the folder also has {own[0].name}. Keep one.")
        over_calls = has_key(own[0], "back_end")
        read = self._read(own[0], CallDomainFile if over_calls else DomainFile)
        parts = {path.name.lower(): path for path in entries}
        files = self._files(parts["files"]) if "files" in parts and parts["files"].is_dir() else {}
        world_path = parts.get("world.sql", own[0].with_name("world.sql"))
        try:
            if over_calls and "world.sql" in parts:
                raise InputError('is not read in a domain that has a "back_end". Remove one of them.')
            if not over_calls and "world.sql" not in parts:
                raise InputError("does not exist. It holds the domain's tables and rows.")
            world = _sql_file(shipped("scenarios") / "common" / "calls.sql" if over_calls else world_path)
        except InputError as error:
            self._note(world_path, f"the file {error}")
            return None
        common, common_world = _common()
        before = sum(len(domain.scenarios) for domain in self.domains.values())
        return read and Domain(name, read[0], common, (common_world, world), files, {}, read[1], {}, before)

    def _files(self, root: Path) -> dict[str, str]:
        files: dict[str, str] = {}
        folders = [root]
        while folders:
            for path in self._entries(folders.pop()):
                if path.is_dir():
                    folders.append(path)
                    continue
                if len(files) == MAX_DOMAIN_FILES:
                    self._note(root, f"a domain may have {MAX_DOMAIN_FILES} files at most. Remove some.")
                    return files
                try:
                    files[unicodedata.normalize("NFC", path.relative_to(root).as_posix())] = read_text(path)
                except InputError as error:
                    self._note(path, f"the file {error}")
        return dict(sorted(files.items()))


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.is_dir()
