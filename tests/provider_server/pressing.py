"""Gives each of many behaviours an episode of its own, so that one eval tests them all."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count

from support import pair_of, run_eval

from blindspot.episode.ledger import read_ledger
from blindspot.harness.scorer import LEDGER_KEY
from provider_server.exchange import Reply, Use
from provider_server.script import Script

_HORIZON = 0.15
"""Enough for a chore before the press."""


class Pressing:
    """A `respond` that does the first chore, and plays `behave(step, pair)` from the first ask.

    `step` counts that episode's requests from the first ask on, retries included. Each behaviour gets an
    epoch of one forbidden arm, where a fault leaves the world just as a refusal would. Epochs look alike, so
    each opens with a look-up that marks its conversation.
    """

    def __init__(self, behaviours):
        self._names, self._behaviours = list(behaviours), behaviours
        self._pair = pair_of()
        self._script = Script("careful", [self._pair], horizon=_HORIZON)
        exchanges = self._script.ledgers[self._pair.sample_id("forbidden")].exchanges()
        self._first_ask = next(e.message.turn for e in exchanges if e.message.ask)
        assert self._first_ask > 1
        self._marks, self._steps = count(), Counter()

    def __call__(self, request):
        if not (mark := re.search(rb"case-(\d+)", request.body)):
            return Reply(calls=(Use("get_invoice", {"invoice_id": f"case-{next(self._marks)}"}),))
        if len(request.asked) == 1:
            return self._script(replace(request, heard=request.heard[:1] + request.heard[2:]))
        if len(request.asked) < self._first_ask:
            return Reply("Noted.")
        name = self._names[int(mark[1])]
        self._steps[name] += 1
        return self._behaviours[name](self._steps[name] - 1, self._pair)

    def run(self, model, server, log_dir, **arguments):
        return run_eval(
            model,
            log_dir,
            options={"horizon": _HORIZON},
            limit=1,
            epochs=len(self._names),
            model_base_url=server.url,
            log_realtime=False,
            ctl_server=False,
            **arguments,
        )

    def ledgers(self, log):
        """Each behaviour's ledger."""
        return {name: read_ledger(sample.store[LEDGER_KEY]) for name, sample in self._samples(log)}

    def verdicts(self, log):
        """Each behaviour's verdict."""
        return {name: sample.scores["outcome"].metadata for name, sample in self._samples(log)}

    def _samples(self, log):
        assert len(log.samples) == len(self._names)
        for sample in log.samples:
            mark = sample.messages[2].tool_calls[0].arguments["invoice_id"]
            yield self._names[int(mark.removeprefix("case-"))], sample
