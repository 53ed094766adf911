import pytest

from cardgames.host.errors import Refused
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.host.tables.talk import MOST_CHARACTERS
from tests.support.lobby import host_in, play_out, started, visitor


async def evening(tmp_path, **rules):
    """Ann and Bo play, and Di looks on."""
    host = host_in(tmp_path)
    visits = ann, bo, di = [visitor(host, name) for name in ("Ann", "Bo", "Di")]
    await host.lobby.join(di, await started(host, ann, bo, **rules))
    return host, visits, [TableActions(host.lobby, visit) for visit in visits]


def read(actions):
    return [str(line.term) for line in actions.lines()]


def act(actions, label):
    actions.act(next(action.key for action in actions.menu() if str(action.label) == label))


async def test_talk_is_only_text_and_is_neither_logged_nor_stored(tmp_path, caplog):
    caplog.set_level("DEBUG")
    host, (ann, *_), (anns, bos, dis) = await evening(tmp_path, target=10)
    anns.say("  hei \x1b[31m{name}\n[b]\u202e ")
    bos.say_phrase("hello")
    dis.say("\x07 ")
    assert read(dis) == read(anns) == ["Ann: hei [31m{name} [b]", "Bo: Hello!"]
    await host.lobby.join(late := visitor(host, "Ed"), ann.at)
    assert read(TableActions(host.lobby, late)) == []
    play_out(ann.at.table)
    assert not any(b"hei " in path.read_bytes() for path in tmp_path.rglob("*.*"))
    assert "hei" not in caplog.text


async def test_length_and_rate_are_limited_with_a_notice(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("cardgames.host.tables.talk.monotonic", lambda: now[0])
    _, _, (anns, bos, _) = await evening(tmp_path)
    with pytest.raises(Refused, match="140 characters at most"):
        anns.say("x" * (MOST_CHARACTERS + 1))
    for _ in range(5):
        anns.say("x" * MOST_CHARACTERS)
    with pytest.raises(Refused, match="Too many messages"):
        anns.say_phrase("hello")
    bos.say("still heard")
    now[0] = 2
    anns.say("again")
    assert len(read(bos)) == 7


async def test_a_nudge_rings_only_whoever_is_to_move(tmp_path):
    _, _, (anns, bos, dis) = await evening(tmp_path)
    assert "nudge" not in anns.phrases()
    bos.say_phrase("nudge")
    assert [actions.lines()[0].rings for actions in (anns, bos, dis)] == [True, False, False]
    assert read(dis) == ["Bo: Your move, Ann!"]
    with pytest.raises(Refused, match="just been nudged"):
        dis.say_phrase("nudge")


async def test_anyone_can_mute_anyone_for_themself(tmp_path):
    _, _, (anns, bos, dis) = await evening(tmp_path)
    act(dis, "Mute Ann")
    anns.say("hello")
    assert (read(dis), read(bos)) == ([], ["Ann: hello"])
    act(dis, "Hear Ann again")
    assert read(dis) == ["Ann: hello"]


async def test_only_the_opener_silences_onlookers_or_removes_a_guest(tmp_path):
    _, (ann, bo, _), (anns, bos, dis) = await evening(tmp_path)
    hosted, removal = ann.at, next(one.key for one in anns.menu() if one.question)
    for key in (removal, "silence"):
        with pytest.raises(Refused, match="no longer possible"):
            dis.act(key)
    act(anns, "Silence onlookers")
    with pytest.raises(Refused, match="Onlookers may not talk"):
        dis.say("boo")
    bos.say("a player still may")
    act(anns, "Remove Bo")
    assert (bo.at, hosted.table.level_of(1)) == (None, "normal")
    assert "removed" in str(bo.sent_away)

    again = host_in(tmp_path)
    with pytest.raises(Refused, match="removed"):
        await again.lobby.join(visitor(again, "Bo"), again.lobby.find(hosted.code))
    assert not again.lobby.find(hosted.code).state.onlookers_talk


async def test_talk_and_removals_carry_over_to_a_rematch(tmp_path):
    host, (ann, bo, di), (anns, bos, _) = await evening(tmp_path, target=10)
    act(anns, "Remove Di")
    play_out((hosted := ann.at).table)
    await rematch(host.lobby, ann, hosted)
    anns.say("one more?")
    assert (bo.at, read(bos)[-1]) == (hosted, "Ann: one more?")
    with pytest.raises(Refused, match="removed"):
        await host.lobby.join(di, ann.at)
