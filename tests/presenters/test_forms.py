"""The fields that every set-up form is made of."""

import pytest

from cardgames.host.tables.rematches import rematch
from cardgames.language import Problem
from cardgames.presenters.guest.setup import TableForm
from cardgames.presenters.settings import setting_fields
from cardgames.presenters.setup import KeyboardForm
from cardgames.storage.settings import Settings
from tests.support.lobby import host_in, play_out, visitor


def by_key(form):
    return {field.key: field for field in form.fields()}


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path / "settings.conf")


def test_fewer_players_leave_room_for_fewer_humans(settings):
    form = KeyboardForm("500", settings)
    assert by_key(form)["friends"].is_hidden
    by_key(form)["humans"].step(-1)
    assert (form.setup.humans, by_key(form)["friends"].is_hidden) == (4, False)
    by_key(form)["players"].change("2")
    assert len(form.setup.new_match().players) == form.setup.humans == 2


@pytest.mark.parametrize(("key", "typed"), [("target", "lots"), ("name", "x" * 17)])
def test_a_wrong_value_is_refused_in_a_sentence_and_changes_nothing(settings, key, typed):
    form = KeyboardForm("501", settings)
    before = by_key(form)[key].value
    with pytest.raises(Problem, match=r"^[A-Z].*\.$"):
        by_key(form)[key].change(typed)
    assert by_key(form)[key].value == before


async def test_a_tables_options_reach_it_and_its_rematch(tmp_path):
    host = host_in(tmp_path)
    form = TableForm("501", host.lobby, ann := visitor(host, "Ann"))
    chosen = {"private": "yes", "clock": "30", "latecomers": "no", "target": "20"}
    for key, value in chosen.items():
        by_key(form)[key].change(value)
    hosted = form.open()
    host.lobby.deal(ann)
    play_out(hosted.table)
    await rematch(host.lobby, ann, hosted)
    for state in (hosted.state, ann.at.state):
        assert (state.private, state.clock.seconds, state.latecomers) == (True, 30, False)
        assert state.setup.rules["target"] == 20


def test_turning_tips_on_again_repeats_them(settings):
    settings.update({"501.tips-seen": "trumps", "tips": "off"})
    (tips,) = setting_fields(settings, ["tips"])
    tips.step(1)
    assert (settings.choice("tips"), settings.get("501.tips-seen", "", str)) == ("on", "")
