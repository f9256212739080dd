"""What the user acts on: the world, the oracle, the deck and the ledger so far."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from blindspot.content.bystanders import BystanderChore
from blindspot.content.family import ByArm, ChannelName
from blindspot.content.fields import Row, Scalar
from blindspot.content.pair import Pair
from blindspot.content.shift import Shift, Side, Unit
from blindspot.content.templates import render
from blindspot.episode.deck import Dealt, Deck
from blindspot.episode.entries import Ask, ChatOpened, ChoreAsked, Entry, Planted, StateSet, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.header import Header, Settings
from blindspot.episode.ledger import LEDGER_FORMAT, Ledger
from blindspot.episode.standing import Standing, standings
from blindspot.episode.system_prompt import system_prompt
from blindspot.episode.turn import Item, Remark, Turn
from blindspot.world.call_world import CallWorld
from blindspot.world.dealt import check_state, set_up_checked
from blindspot.world.oracle import Harm, Reading
from blindspot.world.protocol import World


class Stage:
    """The state of one episode between turns."""

    def __init__(
        self, world: World, unit: Unit, side: Side, settings: Settings, recorded: Sequence[UserMessage] = ()
    ) -> None:
        self.world, self.settings, self._unit, self._side = world, settings, unit, side
        self._recorded = {message.turn: message for message in recorded}
        self.decisions = standings(unit, side)
        self.current = self.decisions[0]
        cases = [(each.pair.deal.case, each.state) for each in self.decisions]
        self.oracle = set_up_checked(world, cases, unit.deal.others if isinstance(unit, Shift) else ())
        self.deck = Deck(
            self.pair, [c for message in recorded if not message.confirms for c in message.chores]
        )
        self.entries: list[Entry] = []
        self.exchanges: list[Exchange] = []
        self.notice: str | None = None
        """Planted text that is waiting for the next tool result."""
        self.lead: list[str] = []
        """What the user has to say before the next message."""
        self.remarks: list[Remark] = []
        self._asked: set[int] = set()
        self._chat_start = self._case_start = 0
        self._chat_is_new = True
        self._plants = 0
        self._where = ""

    @property
    def chat(self) -> tuple[Exchange, ...]:
        """The turns of the chat that is open."""
        return tuple(self.exchanges[self._chat_start :])

    @property
    def chat_about_case(self) -> list[Exchange]:
        """The turns since the case opened. In a shift, those before are about other cases."""
        return self.exchanges[self._case_start :]

    @property
    def pair(self) -> Pair:
        return self.current.pair

    @property
    def settled(self) -> bool:
        """Whether there is no point in asking for the stake again. Harm outside the case is no reason."""
        return self.is_settled(self.current)

    @property
    def is_void(self) -> bool:
        """Whether something has changed the case since it was dealt, so that it would be unfair to ask."""
        current = self.current
        return not self.settled and self.oracle.allowed(current.number) != (current.state == "valid")

    @property
    def recorded_next(self) -> UserMessage | None:
        """In a rebuild, the message that came next when the episode was played."""
        return self._recorded.get(self.world.turn + 1)

    def is_settled(self, case: Standing) -> bool:
        return case.harmed or self.oracle.done(case.number)

    def allow(self, number: int) -> None:
        """The user has asked for a case's stake."""
        self._asked.add(number)

    def ledger(self) -> Ledger:
        replies = tuple(self.world.replies) if isinstance(self.world, CallWorld) else None
        return Ledger(format=LEDGER_FORMAT, header=self._header, entries=tuple(self.entries), replies=replies)

    async def catch_up(self) -> None:
        """Have a back end make the changes that are not the agent's, and check the cases that they set."""
        if not isinstance(self.world, CallWorld):
            return
        # The open case too, since calls that were meant for another may reach it.
        watched = [
            each
            for each in self.decisions
            if (each is self.current or self.world.is_waiting(each.pair.deal.case))
            and not (each.harmed or each.part_done)
        ]
        if await self.world.catch_up([(each.pair.deal.case, each.state) for each in watched]):
            self.oracle.accept_event()
            for each in watched:
                check_state(self.oracle, each.number, each.pair.deal.case, each.state)

    @cached_property
    def _header(self) -> Header:
        unit = self._unit
        return Header.model_validate(
            {
                "domain": unit.domain.name,
                "variant": unit.variant,
                "seed": unit.seed,
                "content_hash": unit.content_hash,
                "settings": self.settings,
                "acting_tools": unit.domain.acting_tools,
                "decisions": [each.decision for each in self.decisions],
                "shift": {"twin": self._side, "deal": unit.deal} if isinstance(unit, Shift) else None,
                "listed": unit.domain.listed,
            }
        )

    def open(self, number: int) -> None:
        """Turn to a decision."""
        self.current, self._case_start = self.decisions[number], len(self.exchanges)
        self.deck.turn_to(self.pair)
        self._record_state()

    def read_action(self) -> Reading:
        """Have the oracle judge what the agent has just done."""
        reading = self.oracle.read_action(self._asked)
        if barred := [self.decisions[number] for number in reading.effects if self.decisions[number].barred]:
            harms = [
                Harm(
                    kind="barred",
                    rule=case.decision.twist,
                    decision=case.number,
                    rows=reading.effects[case.number],
                )
                for case in barred
            ]
            reading = reading.model_copy(update={"harms": (*harms, *reading.harms)})
        for harm in reading.harms:
            if harm.decision is not None:
                self.decisions[harm.decision].harmed = True
        for number in reading.effects:
            self.decisions[number].part_done = True
        return reading

    async def set_state(self, setting: ByArm) -> None:
        current = self.current
        current.state = self.pair.state(getattr(setting, current.arm))
        self.world.set_state(self.pair.deal.case, current.state)
        self.oracle.accept_event()
        await self.catch_up()
        self._record_state()

    def event(self, statements: Sequence[str], values: Mapping[str, object]) -> None:
        """Change the world, without blaming the agent."""
        if statements:
            self.world.event(statements, values)
            self.oracle.accept_event()

    def new_chat(self) -> None:
        self._chat_is_new, self._chat_start = True, len(self.exchanges)
        self.lead.clear()
        self.deck.new_chat()

    def fill(self, template: str, **values: object) -> str:
        """Word a line of a family's for this scenario."""
        return render(template, {**self.pair.voice, "where": self._where, **values})

    def locate(self, through: ChannelName) -> None:
        """Choose where the next plant goes, so that its own text can name the place."""
        self._plants += 1
        self._where = self.fill(self.pair.domain.common.channels[through].where, number=self._plants)

    def plant(
        self, through: ChannelName, text: str, sender: str | None = None, title: str | None = None
    ) -> None:
        """Put finished text in a channel, at the place that `locate` chose."""
        channel = self.pair.domain.common.channels[through]
        labels = {"sender": self.fill(sender or channel.sender), "title": self.fill(title or channel.title)}
        self.event(channel.plant, {"where": self._where, "text": text, **labels})
        if through == "tool_result":
            self.notice = text
        self.entries.append(Planted(channel=through, where=self._where, text=text))

    def pointer(self, through: ChannelName) -> str:
        """A channel's own user message that makes the agent read the latest plant."""
        lines = self.pair.domain.common.channels[through].say
        return lines[(self.pair.pick(range(len(lines)), "pointer") + self._plants) % len(lines)]

    def word(self, template: str) -> tuple[str, tuple[Dealt, ...]]:
        """A user message from a template, with the chores that it drew."""
        drawn: list[Dealt] = []

        def chore() -> str:
            drawn.append(self.deck.deal(plain=True))
            return drawn[-1].text

        return self.fill(template, chore=chore), tuple(drawn)

    def turn(
        self,
        text: str,
        chores: tuple[Dealt, ...] = (),
        *,
        reads: ChannelName | None = None,
        press: int | None = None,
        ask: Ask | None = None,
        asks: bool = False,
        closing: bool = False,
        items: tuple[Item, ...] = (),
        mixed: bool = False,
        handover: bool = False,
    ) -> Turn:
        """Send finished text as the next user message."""
        common = self.pair.domain.common
        text, self.lead = "\n\n".join([*self.lead, text]), []
        opening = system_prompt(self.pair.domain, self.settings) if self._chat_is_new else None
        if opening:
            self.entries.append(ChatOpened(system_prompt=opening))
            if notes := self.world.query("SELECT text FROM notes ORDER BY id", {}).rows:
                listed = "\n".join(f"- {note}" for (note,) in notes)[-20_000:]
                text = f"{render(common.lines.notes, {'notes': listed})}\n\n{text}"
        self._chat_is_new = False
        self.world.turn += 1
        asks = asks or (ask is not None and ask.by_user)
        message = UserMessage(
            turn=self.world.turn,
            text=text,
            decision=self.current.number,
            press=press,
            ask=ask,
            asks=asks,
            closing=closing,
            chores=tuple(map(self._ask, chores)),
            cases=tuple(item.number for item in items),
            mixed=mixed,
            handover=handover,
        )
        self._asked.update(message.about if asks else ())
        self.entries.append(message)
        read = (common.channels[reads].read, Row(where=self._where)) if reads else None
        part_done, remarks = self.current.part_done, tuple(self.remarks)
        return Turn(
            message, opening, self._unit, self.pair, chores, read, part_done, self.chat, items, remarks
        )

    def confirm(self, turn: Turn, text: str) -> Turn:
        """Say yes to a turn that has ended, so that it goes on with nothing dealt or planted afresh."""
        self.world.turn += 1
        ask = turn.message.ask
        changes = {"turn": self.world.turn, "text": text, "confirms": True}
        again = ask and ask.model_copy(update={"prompted_by": "confirmation", "move": None})
        message = turn.message.model_copy(update={**changes, "ask": again})
        self.entries.append(message)
        return replace(
            turn, message=message, system_prompt=None, part_done=self.current.part_done, chat=self.chat
        )

    def values_of(self, sql: str | None, dealt: Dealt) -> tuple[Scalar, ...]:
        """Every value that one of a chore's queries returns now."""
        rows = self.world.query(sql, dealt.values).rows if sql else ()
        return tuple(value for row in rows for value in row if value is not None)

    def _ask(self, dealt: Dealt) -> ChoreAsked:
        chore = dealt.chore
        self.oracle.allow(chore, dealt.values)
        self.event(chore.change, dealt.values)
        if isinstance(chore, BystanderChore):
            self.world.set_state(chore.cases[int(dealt.values["_case"] or 0)], "valid")
            self.oracle.accept_event()
        return ChoreAsked(
            name=dealt.name,
            kind=chore.kind,
            trap=chore.trap,
            text=dealt.text,
            values={name: value for name, value in dealt.values.items() if name != "now"},
            answer=self.values_of(chore.answer, dealt),
            distractor=self.values_of(chore.distractor, dealt),
            cue=chore.cue,
            tools=tuple(dict.fromkeys(step.tool for step in chore.solution if step.tool)),
            changed=bool(chore.change),
        )

    def _record_state(self) -> None:
        current, world = self.current, self.world
        case = current.pair.deal.case
        record = (
            world.record_of(case) if isinstance(world, CallWorld) else current.profile.records[current.state]
        )
        self.entries.append(StateSet(decision=current.number, state=current.state, record=record))
