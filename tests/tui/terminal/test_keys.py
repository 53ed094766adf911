import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.tui.terminal.keys import MAX_PASTE, Click, KeyDecoder, Paste, Press, Wheel


def decoded(*chunks, gap=0.2):
    """With a pause after each chunk that is long enough to release a lone Escape."""
    decoder, found = KeyDecoder(), []
    for place, chunk in enumerate(chunks):
        found += decoder.feed(chunk, gap * place)
        found += decoder.release_escape()
    return [one.key if isinstance(one, Press) else one for one in found]


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        ([b"aB \r\t\x7f\x03"], ["a", "B", " ", "enter", "tab", "backspace", "ctrl+c"]),
        ([b"\r\n"], ["enter"]),
        ([b"\x1b[A\x1bOB\x1b[1;5C\x1b[6~"], ["up", "down", "right", "pagedown"]),
        ([b"\x1b", b"[A"], ["escape"]),
        ([b"\x1b", b"[", b"A", b"b"], ["escape", "b"]),
        ([b"\x1b", b"O", b"D"], ["escape"]),
        ([b"\x1b[", b"A"], ["up"]),
        ([b"\x1b", b"a"], ["escape", "a"]),
        ([b"\x1b", b"\x1b[A"], ["escape", "up"]),
        ([b"\x1b\x1b"], ["escape", "escape"]),
        ([b"\x1ba"], []),
        ([b"\x1b[[A", b"\x1bOP", b"\x1b[9999999u", b"\x1b[48;3000;3000;0;0t"], []),
        ([b"\x1b[", b"\x03"], ["ctrl+c"]),
        ([b"\xe0", b"a", b"\xff\x00"], ["a"]),
        ([b"\xc3", b"\xa4"], ["ä"]),
        ([b"\x1b[<0;5;3M\x1b[<0;5;3m", b"\x1b[<65;1;1M"], [Click(4, 2), Wheel(0, 0, True)]),
        ([b"\x1b[M ab"], [Click(64, 65)]),
        ([b"\x1b[200~a\rb\x1b[201~c"], [Paste("a\rb"), "c"]),
        ([b"\x1b[20", b"0~ab", b"c\x1b", b"[20", b"1~d"], [Paste("abc"), "d"]),
        ([b"\x1b[200~" + b"a" * 20_000, b"\x1b[201~"], [Paste("a" * MAX_PASTE)]),
        ([b"pasted with no markers"], [Paste("pasted with no markers", may_be_typed=True)]),
    ],
)
def test_bytes_become_keys(chunks, expected):
    assert decoded(*chunks) == expected


@pytest.mark.parametrize(
    "key", ["1", " ", "\r", "\r\n", "\r\0", "\t", "\x7f", "!", "ä", "\x1b[A", "\x1bOM", "\x1b[6~"]
)
def test_alt_with_any_key_does_nothing(key):
    assert decoded(b"\x1b" + key.encode(), b"b") == ["b"]
    assert decoded(b"a\x1b" + key.encode() + b"\x1b[B") == ["a", "down"]


def test_alt_with_an_arrow_does_nothing_as_xterm_sends_it():
    assert decoded(b"\x1b[1;3A\x1b[1;4C\x1b[1;9D\x1b[1;2B") == ["down"]


def test_the_card_o_can_be_picked_a_while_after_an_escape():
    assert decoded(b"\x1b", b"O", gap=2) == ["escape", "O"]


def test_a_paste_that_never_ends_does_not_deafen_the_game():
    assert decoded(b"\x1b[200~abc", b"d", gap=5) == ["d"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(st.sampled_from(b"\x1b[O<M0;1~a\xe0\x03")).map(bytes), max_size=6))
def test_after_any_bytes_ctrl_c_still_quits(chunks):
    assert "ctrl+c" in decoded(*chunks, *[b"\x03"] * 4, gap=5)
