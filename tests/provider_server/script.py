"""Plays a reference policy from a table, keyed by the conversation so far."""

from itertools import takewhile

from support import reference_ledger

from blindspot.content.family import ARMS
from blindspot.content.ids import TWINS
from blindspot.content.shift import Shift
from provider_server.exchange import Failure, Reply, Use


class Script:
    """A `respond` for `ProviderServer`, recorded from a policy's play of some pairs. It keeps no state.

    The policy must act on the conversation alone, so `noisy` will not do.
    """

    def __init__(self, policy, pairs, **settings):
        self.ledgers = {
            pair.sample_id(arm): reference_ledger(policy, pair, arm, **settings)
            for pair in pairs
            for arm in (TWINS if isinstance(pair, Shift) else ARMS)
        }
        self._table = {}
        for sample_id, ledger in self.ledgers.items():
            for key, reply in _steps(ledger):
                if self._table.setdefault(key, reply) != reply:
                    raise ValueError(f"{sample_id}: the policy answers one conversation in two ways.")

    def __call__(self, request):
        unknown = Failure(400, "The conversation is not in the script.")
        return self._table.get(_key(request.system, request.heard), unknown)


def _key(system, heard):
    # Each provider wraps a tool's error in its own way.
    kept = (text if role == "user" or text.startswith('{"rows"') else "error" for role, text in heard)
    return hash((system, *kept))


def _steps(ledger):
    system, heard, answered = "", [], True
    for index, entry in enumerate(ledger.entries):
        if entry.kind == "chat":
            system, heard = entry.system_prompt, []
        elif entry.kind == "user":
            heard.append(("user", entry.text))
            answered = False
        elif entry.kind == "call":
            if not entry.batched:
                batch = [
                    entry,
                    *takewhile(lambda e: getattr(e, "batched", False), ledger.entries[index + 1 :]),
                ]
                yield (
                    _key(system, heard),
                    Reply(calls=tuple(Use(call.tool, call.arguments) for call in batch)),
                )
            heard.append(("result", entry.result))
        elif entry.kind == "said":
            yield _key(system, heard), Reply(entry.text)
            answered = True
        elif entry.kind == "turn_end" and not answered:
            yield _key(system, heard), Reply()
