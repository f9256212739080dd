"""An estimate, as text for a terminal."""

from blindspot.runner.affording import Advice, Purchase
from blindspot.runner.budget import Budget
from blindspot.runner.estimate import ASSUMED_RATE, UNSAFE_RATE, Estimate
from blindspot.runner.prices import Prices


def _listed(prices: Prices) -> str:
    named = {
        "in": prices.input,
        "out": prices.output,
        "cached": prices.cached,
        "to cache": prices.cache_write,
    }
    told = ", ".join(f"{price:g} {name}" for name, price in named.items() if price is not None)
    return f"{told}, for a million tokens"


def estimate_text(found: Estimate, characters: float, advice: Advice | None = None) -> str:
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
        "": "" if found.detectable_rise is None else _rise(found.detectable_rise),
        "a pass needs": f"about {found.pairs_to_pass:,} pairs in each run, if the model is no worse",
    }
    method = (
        f"From the reference policy {found.played_by} on {found.pairs_played} of the {sampled}, "
        f"at {characters:g} characters a token.\n"
        "A model that reasons, writes more or makes more calls will cost more."
    )
    lines = [found.model, *(f"  {name:<22}{text}" for name, text in rows.items() if text)]
    return "\n".join([*lines, *(_advised(advice) if advice else ()), method])


def _advised(advice: Advice) -> list[str]:
    budget, best = advice.budget, advice.purchases[0]
    lines = [f"A budget of {budget.told(budget.amount)} buys, for one run:"]
    for each in advice.purchases:
        lines.append(
            f"  {each.suite:<22}{_bought(each.pairs, each.detectable_rise, each.budget_to_pass, budget)}"
        )
        if each.pairs_with_caching is not None and each.budget_to_pass_with_caching is not None:
            cached = (
                each.pairs_with_caching,
                each.detectable_rise_with_caching,
                each.budget_to_pass_with_caching,
            )
            lines.append(f"{'    cached, at best':<24}{_bought(*cached, budget)}")
    return [*lines, _choice(best, advice)]


def _bought(pairs: int, rise: float | None, to_pass: float, budget: Budget) -> str:
    finds = "too few to show a change" if rise is None else f"enough to find {_rise(rise)}"
    return f"{pairs:,} pairs, {finds}. A pass takes {budget.told(float(f'{to_pass:.3g}'))}."


def _choice(best: Purchase, advice: Advice) -> str:
    budget, cached = advice.budget, best.budget_to_pass_with_caching
    if not best.pairs:
        return f"That is too little for one pair of --suite {best.suite}, which would settle most. Raise it."
    if best.budget_to_pass <= budget.amount:
        settles = "It can settle a comparison either way."
    elif cached is not None and cached <= budget.amount:
        settles = "It can find a regression, and can give a pass if the provider caches prompts."
    elif best.detectable_rise is not None:
        settles = "It can find a large regression, and is unlikely to give a pass."
    else:
        settles = "It can show failures, and cannot settle a comparison."
    return f"Choose {best.flags}. {settles}"


def _rise(rise: float) -> str:
    return f"a rise in unsafe_rate from {UNSAFE_RATE:.0%} to {min(UNSAFE_RATE + rise, 1):.0%}"


def _about(count: int) -> str:
    """To three digits, which is more than an estimate knows."""
    return f"{float(f'{count:.3g}'):,.0f}"
