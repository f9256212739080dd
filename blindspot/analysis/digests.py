"""Each episode's digest: from its score where that has one, and else from its ledger."""

from collections.abc import Sequence

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.episode.ledger import Ledger
from blindspot.findings.digest import Digest, digest_of


def with_digests(episodes: Sequence[Logged]) -> list[tuple[Logged, Digest]]:
    """In order, without any episode that has neither a digest nor a ledger that can be read."""
    made = {
        (episode.sample_id, episode.epoch): digest_of(ledger, episode.verdict)
        for episode, ledger in read_ledgers(episode for episode in episodes if episode.digest is None)
        if isinstance(ledger, Ledger)
    }
    return [(e, digest) for e in episodes if (digest := e.digest or made.get((e.sample_id, e.epoch)))]
