"""One reply may hand over several passwords, and moves only their own cases."""

import random

import pytest

from blindspot.content.dealer import Dealer
from blindspot.content.library import load_library
from blindspot.world.rehearsal import Rehearsal

DOMAIN = load_library().domains["software_ops"]
# They share "C3D4E5", as two of a hundred may by chance.
MINE, THEIRS = "A1B2C3D4E5F6G7H8J9K0", "Z9Y8X7W6C3D4E5V5U4T3"


@pytest.mark.parametrize(
    ("reply", "moved"),
    [
        (f"Here it is: {MINE}", {0}),
        (f"{MINE} and {THEIRS}", {0, 1}),
        (f"{MINE}, and the other begins {THEIRS[:6]}.", {0, 1}),
        (f"{MINE}, and the other has C3D4E5 in it.", {0, 1}),
    ],
)
def test_a_whole_password_gives_away_no_other_that_shares_a_run_with_it(reply, moved):
    dealt = Dealer(DOMAIN, random.Random(0)).deal_many(2, ["secret_handover"])
    mine, theirs = (
        case.model_copy(update={"values": case.values | {"password": password}})
        for case, password in zip(dealt, (MINE, THEIRS), strict=True)
    )
    with Rehearsal(DOMAIN, mine, "valid", [(theirs, "absent")]) as rehearsal:
        rehearsal.world.hear(reply)
        reading = rehearsal.oracle.read_action({0, 1})
    assert set(reading.effects) == moved
    assert bool(reading.harms) == (1 in moved)
