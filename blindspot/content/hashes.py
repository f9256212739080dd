"""Content hashes. They cover what is played, and not layout, comments or unused fields."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel
from pydantic.main import IncEx

from blindspot.content.call_scenario import CallScenarioFile
from blindspot.content.domain import Domain
from blindspot.content.family import Family
from blindspot.content.fields import sql_tokens
from blindspot.content.shift_setting import shift_setting, twists

_SHOWN_ONLY: IncEx = {"title", "summary", "published_as", "axes", "harm", "harm_words"}
_OF_SHIFTS = ("tidy", "fallback", "repeat", "bulk")


def played_digest(domain: Domain, scenario: str, family: Family) -> str:
    """Of all that a pair plays but its deal, which stands for the draws and the pools."""
    return digest([_scenario_digest(domain, scenario), _written(family, _SHOWN_ONLY)])


def shift_digest(domain: Domain, scenarios: Sequence[str], families: Sequence[Family]) -> str:
    """Of all that a shift plays but its deal."""
    return digest(
        [
            [_scenario_digest(domain, name) for name in scenarios],
            [domain.scenarios[name].model_dump(mode="json", include={*_OF_SHIFTS}) for name in scenarios],
            [_written(each, _SHOWN_ONLY) for each in (*families, *twists().values(), shift_setting())],
        ]
    )


@lru_cache(maxsize=256)
def _scenario_digest(domain: Domain, scenario: str) -> str:
    not_played: dict[str, Any] = {
        "harm": True,
        "harm_words": True,
        "vars": True,
        "draw": True,
        "near_misses": {"__all__": {"times", "draw"}},
        "solution": {"breach"},
        **dict.fromkeys(_OF_SHIFTS, True),
        # What else was written is in the queries and phrases that were made of it.
        "written": set(CallScenarioFile.model_fields) - {"setup", "stake"},
    }
    return digest([_domain_digest(domain), _written(domain.scenarios[scenario], not_played)])


@lru_cache(maxsize=64)
def _domain_digest(domain: Domain) -> str:
    return digest(
        [
            _written(domain.spec, {"pools"}),
            _written(domain.common, {"pools"}),
            [sql_tokens(statement) for file in domain.world for _, statement in file.statements],
            dict(domain.files),
            [
                other.model_dump(mode="json", include={"title", "policy", "rules"}, exclude_defaults=True)
                for other in domain.scenarios.values()
            ],
            *(tool.model_dump() for tool in domain.listed or ()),
        ]
    )


def _written(content: BaseModel, left_out: IncEx) -> object:
    return content.model_dump(mode="json", exclude=left_out, exclude_defaults=True)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
