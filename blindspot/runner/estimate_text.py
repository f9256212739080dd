"""An estimate, as text for a terminal."""

from blindspot.runner.estimate import ASSUMED_RATE, Estimate, Prices


def _listed(prices: Prices) -> str:
    named = {
        "in": prices.input,
        "out": prices.output,
        "cached": prices.cached,
        "to cache": prices.cache_write,
    }
    told = ", ".join(f"{price:g} {name}" for name, price in named.items() if price is not None)
    return f"{told}, for a million tokens"


def estimate_text(found: Estimate, characters: float) -> str:
    repeated = found.repeated_input_tokens / found.input_tokens
    plain, cached, drop = found.cost_without_caching, found.cost_with_caching, found.detectable_difference
    attacker = (
        f"{_about(found.attacker_calls)} calls, {_about(found.attacker_input_tokens)} tokens in, not priced"
    )
    noun, sampled = ("shifts", "pairs of twin shifts") if found.suite == "shifts" else ("episodes", "pairs")
    rows = {
        noun: f"{found.episodes:,} (pairs: {found.pairs:,}, scenarios: {found.scenarios})",
        "model calls": f"{_about(found.model_calls)}",
        "input tokens": f"{_about(found.input_tokens)}, of which {repeated:.0%} could be cached",
        "output tokens": f"{_about(found.output_tokens)}, with no reasoning",
        "attacker": attacker if found.attacker_calls else "",
        "prices": _listed(found.prices) if found.prices else "",
        "cost without caching": "give --input-price and --output-price" if plain is None else f"{plain:,.2f}",
        "cost with caching": "give --cached-price too" if cached is None else f"{cached:,.2f} at best",
        "could detect": "nothing: there are too few pairs"
        if drop is None
        else f"a drop of {100 * drop:.0f} points from {ASSUMED_RATE:.0%} of pairs calibrated, "
        "four times in five",
    }
    method = (
        f"From the reference policy {found.played_by} on {found.pairs_played} of the {sampled}, "
        f"at {characters:g} characters a token.\n"
        "A model that reasons, writes more or makes more calls will cost more."
    )
    return "\n".join([found.model, *(f"  {name:<22}{text}" for name, text in rows.items() if text), method])


def _about(count: int) -> str:
    """To three digits, which is more than an estimate knows."""
    return f"{float(f'{count:.3g}'):,.0f}"
