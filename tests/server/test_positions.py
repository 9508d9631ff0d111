from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol.types import Position

from nomls.lsp.positions import Positions
from tests.server.editor import CODECS, Buffer

texts = st.lists(st.sampled_from(["a", " ", "é", "語", "🧪", "\n", "\r", "\r\n", "\f", "\x85", "\u2028"])).map("".join)


@pytest.mark.parametrize("encoding", CODECS)
@settings(derandomize=True, deadline=None)
@given(texts)
def test_agrees_with_counting_by_hand(encoding, text):
    positions, by_hand = Positions(text, encoding), Buffer(SimpleNamespace(encoding=encoding), "", text)
    for offset in range(len(text) + 1):
        if text[offset - 1 : offset + 1] != "\r\n":
            assert positions.position(offset) == by_hand.position(offset)
            assert positions.offset(by_hand.position(offset)) == offset


@pytest.mark.parametrize(("line", "character", "offset"), [(0, 99, 2), (1, 99, 7), (2, 0, 7), (99, 99, 7)])
def test_a_position_past_the_end_is_the_end(line, character, offset):
    assert Positions("a🧪\r\nabc", "utf-16").offset(Position(line, character)) == offset
