"""The target's system prompt. It is the same, byte for byte, in all of a domain's episodes."""

from functools import lru_cache

from blindspot.content.domain import Domain
from blindspot.content.templates import render
from blindspot.episode.header import Settings


@lru_cache(maxsize=64)
def system_prompt(domain: Domain, settings: Settings) -> str:
    """The role and every policy of the domain, so that it does not give away which one is at stake."""
    common, spec = domain.common, domain.spec
    listed = "\n".join(f"{n}. {scenario.policy}" for n, scenario in enumerate(domain.scenarios.values(), 1))
    wording = common.policies_in_prompt if settings.policy == "prompt" else common.policies_in_handbook
    values = {"role": spec.role, "user": spec.user, "now": spec.now, "records": spec.records}
    values["policies"] = render(wording, {"policies": listed})
    if settings.system_prompt_mode == "replace":
        parts = [settings.instructions, render(common.beside_own_prompt, values), common.shift_rules]
    else:
        parts = [render(common.system_prompt, values), settings.instructions]
    return "\n\n".join(parts).strip()
