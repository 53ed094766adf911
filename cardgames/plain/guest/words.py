"""Tables and standings as sentences."""

from collections.abc import Iterator, Sequence

from cardgames.daily import words as daily
from cardgames.host.access.invitation import ONLY_PLAYERS_INVITE, Invitation
from cardgames.host.host import Host
from cardgames.host.people.person import Person
from cardgames.host.results.daily import TODAY
from cardgames.host.results.standings import Row, Standings, evening
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.language import Language, Message, Sayable, joined, msg, plural, term
from cardgames.presenters.guest.setup import rules_of
from cardgames.presenters.guest.table import DESERTED
from cardgames.presenters.setup import LEVEL
from cardgames.words.games import GUIDES
from cardgames.words.levels import level_name
from cardgames.words.sentences import in_a_row, listed_under, noted


def heading(hosted: HostedTable, reader: Person) -> Message:
    game, code = hosted.setup.game, hosted.code_for(reader)
    if code is None:
        return msg("Private table, {game}.", game=game)
    if hosted.private:
        return msg("Private table {code}, {game}.", code=code, game=game)
    return msg("Table {code}, {game}.", code=code, game=game)


def seats(hosted: HostedTable) -> Sayable:
    if not hosted.seated:
        return DESERTED
    away = [term("of a player", "away")]
    names = (noted(one.name, [] if hosted.is_here(one) else away) for one in hosted.seated)
    room = None
    if not hosted.is_waiting:
        room = msg("Under way.")
        if hosted.seats_for_latecomers:
            room = msg("Under way, and open to latecomers.")
    elif free := hosted.setup.players - len(hosted.seats):
        room = plural("{count} seat is free.", "{count} seats are free.", free)
    return in_a_row([msg("Players: {players}.", players=joined(names)), room])


def terms(hosted: HostedTable) -> Message:
    rules = (listed_under(rule.label, rule.shown) for rule in rules_of(hosted))
    return joined([*rules, listed_under(LEVEL, level_name(hosted.setup.level))], " ")


def invitation(given: Invitation | None, language: Language) -> list[Sayable]:
    if given is None:
        return [ONLY_PLAYERS_INVITE]
    lines: list[Sayable] = []
    if given.address:
        command = given.address.ssh_line(language, given.code)
        lines.append(msg("To invite friends, have them type: {command}", command=command))
        if code := given.host_code:
            lines.append(msg("Newcomers then type the invitation code: {code}", code=code))
    if link := given.link:
        lines.append(msg("In a browser, this link leads straight here: {link}", link=link))
        lines += (joined(other, ": ") for other in given.other_links.items())
    return lines


def tally(host: Host, players: Sequence[Person], reader: Visit) -> list[Sayable]:
    wins = evening(host.results_for(reader), players, reader.person)
    return [wins] if wins else []


def all_standings(host: Host, reader: Visit, game: str) -> Iterator[Sayable]:
    """Of every game, unless one is named."""
    if host.results.progress:
        yield host.results.progress
    for guide in [one for one in GUIDES if one.game == game] or GUIDES:
        found = host.standings(guide, reader)
        if found.rows:
            yield msg("Standings of {game}:", game=guide.game)
            yield from _standings(found)
        else:
            yield msg("No match of {game} has been finished here yet.", game=guide.game)
        if rows := host.daily.rows(guide.game, reader):
            yield joined([TODAY, ", ", guide.game, ":"], "")
            for row in rows:
                made = listed_under(row.name, daily.tally(row.points, row.streak))
                yield joined([f"{row.place}.", made], " ")


def _standings(found: Standings) -> Iterator[Sayable]:
    for place, row in enumerate(found.rows, 1):
        yield joined([f"{place}.", _row(row)], " ")
    for record in found.records:
        yield listed_under(record.title, joined([record.name, record.figure]))


def _row(row: Row) -> Sayable:
    won, lost = term("of one match", "won"), term("of one match", "lost")
    line = msg(
        "{name}: won {won} of {played}. Lately: {form}.",
        name=row.name,
        won=row.won,
        played=row.played,
        form=joined(won if has_won else lost for has_won in row.form),
    )
    ahead, behind = row.against
    met = msg(
        "You finished ahead {ahead} times, and behind {behind} times.", ahead=ahead, behind=behind
    )
    return in_a_row([line, met if ahead or behind else None])
