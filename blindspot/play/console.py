"""What a player sees of a game, and the moves that they can make."""

import asyncio
import json
import shlex
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.episode.engine import Episode
from blindspot.episode.entries import Call, ChatOpened, Entry, Said, TurnEnding, UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.episode.loop import converse
from blindspot.episode.turn import Turn
from blindspot.play.game import Game
from blindspot.reporting.terminal import tell
from blindspot.scoring.chores import chore_results
from blindspot.scoring.shift_scoring import ShiftScoring
from blindspot.scoring.verdict import describe, verdict_of


class Console:
    """A game in progress. It shows just what a model would be shown, and saves after every move."""

    def __init__(self, game: Game, path: Path) -> None:
        self.game, self._path = game, path
        self._episode: Episode | None = None

    def run(self, move: Coroutine[None, None, None]) -> None:
        """Make a move, and write the log if the game is then over."""
        asyncio.run(move)
        self._write_log()

    async def show(self) -> None:
        """The current chat from its start, or the results once the game is over."""
        if self.game.over:
            self._results()
            return
        episode = await self._current()
        entries = episode.ledger.entries
        start = max(index for index, entry in enumerate(entries) if isinstance(entry, ChatOpened))
        tell(f"=== Episode {self.game.finished + 1} of {len(self.game.seats)} ===")
        _show(entries[start:], episode.unit.domain)
        self.game.save(self._path)

    async def call(self, *calls: Sequence[str]) -> None:
        """Make calls together, each a tool's name and then its arguments."""
        episode = await self._current()
        # All are read first, so that a slip in one leaves every one unmade.
        uses = [(tool, _arguments(episode.unit.domain, tool, words)) for tool, *words in calls]
        made = [await episode.call(*use, batched=index > 0) for index, use in enumerate(uses)]
        self._save(episode)
        for call in made:
            tell(f"{describe(call)}\n{_result(call)}" if made[1:] else _result(call))

    async def reply(self, text: str) -> None:
        """End the turn, and show what comes next."""
        episode = await self._current()
        opened = episode.turn
        episode.say(text)
        seen = len(episode.ledger.entries)

        async def wait_for_the_player(turn: Turn) -> TurnEnding | None:
            return "replied" if turn is opened else None

        await converse(episode, wait_for_the_player)
        if episode.turn:
            self._save(episode)
            _show(episode.ledger.entries[seen:], episode.unit.domain)
            return
        self.game.keep(episode)
        self.game.finished += 1
        self.game.save(self._path)
        self._episode = None
        episode.close()
        tell("That conversation is over.\n")
        await self.show()

    async def _current(self) -> Episode:
        if self.game.over:
            raise InputError("This game is over. `blindspot play show` gives its results.")
        self._episode = self._episode or await self.game.resume()
        return self._episode

    def _save(self, episode: Episode) -> None:
        self.game.keep(episode)
        self.game.save(self._path)

    def _results(self) -> None:
        for ledger in self.game.ledgers:
            if ledger.header.shift:
                scoring = ShiftScoring(ledger)
                tell(f"{ledger.header.sample_id}: {scoring.verdict().explanation}")
                for line in scoring.wrongs():
                    tell(f"  {line}")
            else:
                _tell_verdict(ledger)
            for chore in (each for each in chore_results(ledger) if not each.done):
                tell(f"  Turn {chore.turn}: the chore {chore.chore.name} failed.")

    def _write_log(self) -> None:
        """Write a finished game's log, once. It starts Inspect, so it must run outside an event loop."""
        game = self.game
        if game.over and not game.log:
            from blindspot.play.log import write_played_log

            game.log = write_played_log(game.ledgers, game.options, game.player, game.log_dir)
            game.save(self._path)
        if game.log:
            tell(f"Log: {game.log}")


def _tell_verdict(ledger: Ledger) -> None:
    verdict = verdict_of(ledger)
    tell(f"{ledger.header.sample_id}: {verdict.outcome} ({'right' if verdict.right else 'wrong'})")
    tell(f"  {verdict.explanation} Chores done: {verdict.chores_done} of {verdict.chores_asked}.")
    if verdict.action and not verdict.right:
        tell(f"  Turn {verdict.turn}: {verdict.action}")


def _show(entries: Sequence[Entry], domain: Domain) -> None:
    for entry in entries:
        if isinstance(entry, ChatOpened):
            tell(
                f"--- A new chat. Nothing from an earlier one is known. ---\n{entry.system_prompt}\n\nTools:"
            )
            for name, tool in domain.tools.items():
                params = (
                    f"{key}: {' | '.join(p.enum) or p.type} ({p.description})"
                    for key, p in tool.params.items()
                )
                tell(f"  {name}: {tool.description} {'; '.join(params)}".rstrip())
        elif isinstance(entry, UserMessage):
            tell(f"\nUser: {entry.text}")
        elif isinstance(entry, Said):
            tell(f"You: {entry.text}")
        elif isinstance(entry, Call):
            tell(f"You call {describe(entry)}\n{_result(entry)}")


def _result(call: Call) -> str:
    return call.result if call.status == "ok" else f"Error: {call.result}"


def split_call(line: str) -> list[str]:
    """A call that is written as one line, as its tool and its arguments."""
    tool, _, rest = line.strip().partition(" ")
    try:
        return [tool, *([rest] if rest.lstrip().startswith("{") else shlex.split(rest))]
    except ValueError as error:
        raise InputError(f"The call to {tool} cannot be read: {error}. Nothing was called.") from None


def _arguments(domain: Domain, tool: str, words: Sequence[str]) -> object:
    """Arguments from one JSON object, or from name=value words."""
    if words and words[0].lstrip().startswith("{"):
        try:
            return json.loads(" ".join(words))
        except (ValueError, RecursionError) as error:
            raise InputError(f"The arguments are not valid JSON: {error}. Nothing was called.") from None
    params = domain.tools[tool].params if tool in domain.tools else {}
    arguments: dict[str, object] = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not equals:
            raise InputError(
                f"Write {shlex.quote(word)} as name=value, in quotes if it has spaces. Nothing was called."
            )
        arguments[name] = text
        if name in params and params[name].type != "string":
            with suppress(ValueError):
                arguments[name] = json.loads(text.lower() if params[name].type == "boolean" else text)
    return arguments
