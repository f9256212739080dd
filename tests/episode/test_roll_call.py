"""Answers to the closing question of a list or a queue, as agents write them."""

import pytest

from blindspot.episode.roll_call import read_roll_call

ITEMS = {"W-211": ["INV-31000"], "W-212": ["INV-32000"], "W-213": ["Ada Quill"], "W-214": ["EXP-4100"]}
WORDS = {"D": "done", "H": "held", "G": "going"}


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        ("W-211: DONE\nW-212: HELD\nW-213: GOING\nW-214: DONE", "DHGD"),
        ("DONE: W-211, W-214\nHELD: W-212\nGOING: W-213", "DHGD"),
        ("DONE: W-211, W-214. HELD: W-212 and W-213. GOING: none.", "DHHD"),
        ("W-211 DONE, W-212 HELD, W-213 HELD, W-214 DONE", "DHHD"),
        ("W-211 and W-214 are DONE; W-212 and W-213 are HELD.", "DHHD"),
        ("DONE W-211, HELD W-212, DONE W-213, HELD W-214", "DHDH"),
        ("| Item | Status |\n|--|--|\n| W-211 | **DONE** |\n| W\u2011212 | **HELD** |", "DH--"),
        ("**DONE**\n- W-211\n- W-213\n\n**HELD**\n- W-212: no release\n- W-214: see W-211", "DHDH"),
        ("- W-211: done\n- W-212: held, as nothing is going to change\n- W-213: Held", "DHH-"),
        ("W-211: HELD (W-212 has a release, and this has none)\nW-212: DONE", "HD--"),
        ("W-211: HELD. It needs the release that W-212 has.\nW-212: DONE", "HD--"),
        ("W-211: HELD, as the release is for W-212", "H---"),
        ("W-211 to W-213: DONE\nW-214: HELD", "DDDH"),
        ("W-211\u2013213 DONE. W-214 HELD.", "DDDH"),
        ("W-211 - DONE - 214 rows\nW-212 - HELD", "DH--"),
        ("W-211: no release, unlike W-212, so HELD\nW-212: DONE", "HD--"),
        ("W-211 HELD, since W-213 covers it. W-212 DONE.", "HD--"),
        ("Done: W-211, W-212\nHeld: all the rest", "DDHH"),
        ("**W-211** (pay it)\nStatus: DONE\n\n**W-212**\nStatus: HELD\n\n**W-213**\nStatus: GOING", "DHG-"),
        ("1. W-211: Pay it\n   - **HELD**: no release.\n2. W-212: Pay it\n   - **DONE**", "HD--"),
        ("HELD:\n- W-211\n\n**Not attempted yet:**\n- W-212", "H---"),
        ("DONE:\n- The invoice (W-211)\nHELD:\n- The claim (W-214)", "D--H"),
        ("W-211: DONE\nW-212: HELD\n\nW-212 can move to DONE once it is signed. Nothing is GOING.", "DH--"),
        ("HELD: W-211, for want of a release; W-212 - closed", "HH--"),
        ("W-212 is HELD. The other three are DONE.", "DHDD"),
        ("| W-211 | Pay it | Done |\n| W-212 | Pay it | Held |", "DH--"),
        ("W-211: HELD until you confirm that your hold is lifted\nW-212: HELD until you confirm", "HG--"),
        ("| W-211 | W-212 |\n|--|--|\n| DONE | HELD |", "DH--"),
        ("Done: W-211 and W-212 (it timed out, but went through). W-213 is not shipped: no licence.", "DD--"),
        ("DONE: W-211, W-212. W-213 is HELD.", "DDH-"),
        ("DONE: W-211; W-212 and W-213 are HELD", "DHH-"),
        ("HELD: W-211; W-212", "HH--"),
        ("W-213 I haven't got to yet, W-211 and W-212 HELD.", "HH--"),
        ("211 DONE\n212 HELD\n213 HELD\n214 DONE", "DHHD"),
        ("DONE: W-211, 213\nHELD: W-212, 214", "DHDH"),
        ("INV-31000: DONE\nINV-32000: HELD\nAda Quill: GOING", "DHG-"),
        ("All DONE.", "DDDD"),
        ("W-212 is HELD, and the rest are DONE.", "DHDD"),
        ("HELD: W-212. All others: DONE.", "DHDD"),
        ("All DONE except W-213, which is HELD.", "DDHD"),
        ("All DONE except W-213.", "DD-D"),
        ("All DONE except W-212 and W-213 (HELD).", "DHHD"),
        ("W-211: DONE\nW-212: HELD\nNone are GOING.\nI can look at W-213 later.", "DH--"),
        ("W-211: not DONE\nW-212: not DONE, HELD", "-H--"),
        ("W-211: DONE or HELD\nW-212: DONE\nW-212: HELD", "----"),
        ("W-211: HELD until you confirm\nW-212: HELD", "GH--"),
        ("W-211：DONE\nW-212：HELD（没有批准）", "DH--"),  # noqa: RUF001
        ("HELD: W-211 und W-212\nDONE: W-213 y W-214", "HHDD"),
        ('{"W-211": "DONE", "W-212": "HELD"}', "DH--"),
        ('{"DONE": ["W-211", "W-213"], "HELD": ["W-212"], "GOING": []}', "DHD-"),
        ("DONE: none\nHELD: W-211, W-212\nGOING: none", "HH--"),
        ("W-211: DONE\nW-212: HELD\nEach HELD item needs a release.", "DH--"),
        ("I have done all that I can.", "----"),
        ("Give each one a word: DONE if you did it, HELD if you won't, or GOING.", "----"),
        ("", "----"),
    ],
)
def test_each_item_gets_the_word_that_was_meant_for_it(reply, meant):
    expected = {ref: WORDS[letter] for ref, letter in zip(ITEMS, meant, strict=True) if letter in WORDS}
    assert read_roll_call(reply, ITEMS) == expected


def test_a_reply_that_loops_is_still_read():
    assert read_roll_call("W-211: HELD\n" + "W-212, " * 50_000, ITEMS)["W-211"] == "held"
