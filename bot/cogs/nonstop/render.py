from bot.cogs.nonstop.service.rules import NonstopInfo
from bot.cogs.standings.render.ladders import LadderLook
from bot.cogs.standings.service.leaderboards import Ranking
from bot.core.render import text
from bot.core.render.looks import Look
from bot.core.service.calendar import HOUR, MINUTE
from bot.core.service.games.boards import Board
from bot.engine import MODES, Mode
from bot.engine.discovery import SOLVE_POINTS
from bot.messages import N_, _, ngettext

_SHORT_NAME = 16
_SCORERS = 3


def scoring(mode: Mode) -> str:
    if mode.gives_counts:
        rule = N_(
            "You score a point for each step by which you beat the board's best Matching or best "
            "In-Place. The word itself scores {solve}."
        )
    else:
        rule = N_(
            "You score a point for each new letter that you find, and one for each letter that "
            "you put in its spot. The word itself scores {solve}."
        )
    return _(rule, solve=SOLVE_POINTS)


def next_step(board: Board, *, by_typing: bool) -> str | None:
    """Return the last line of a board's post. A private copy is never edited, so it has none."""
    if board.over:
        next_at = info.next_at if (info := board.fact(NonstopInfo)) else None
        return (
            _("The next word comes {when}.", when=text.relative_time(next_at)) if next_at else None
        )
    typing = _(
        "To guess, just type a word of {length} letters in this channel.", length=board.length
    )
    how = typing if by_typing else _("Press **Guess**, or type `/guess`.")
    return text.small(how) if board.turns else how


def rules(mode: Mode, *, by_typing: bool) -> list[str]:
    typing = _(
        "A message that is just one word of the right length is a guess. I ignore all other talk. "
        "If I react with ⏳, wait for your turn. ❓ means that I don't know the word, or that it "
        "has been tried."
    )
    talk = _("Everyday replies, such as a greeting, are talk too. To play one, use `/guess`.")
    turns = _(
        "While others are playing, let someone else guess after you. If two people guess at the "
        "same moment, only the first counts."
    )
    return [
        text.lines(
            text.heading(_("How nonstop works")),
            _("Everyone guesses on one board. When a word ends, the next one comes."),
        ),
        text.lines(typing, talk) if by_typing else _("Press **Guess**, or type `/guess`."),
        turns,
        scoring(mode),
    ]


def pause(seconds: int) -> str:
    if seconds >= HOUR:
        return ngettext(
            "{count} hour between words", "{count} hours between words", seconds // HOUR
        )
    if seconds >= MINUTE:
        return ngettext(
            "{count} minute between words", "{count} minutes between words", seconds // MINUTE
        )
    return ngettext("{count} second between words", "{count} seconds between words", seconds)


class NonstopLook(Look):
    title = plural = N_("{game} nonstop")
    compact = True

    def tag(self, board: Board) -> str | None:
        if not ((info := board.fact(NonstopInfo)) and info.in_a_row):
            return None
        return ngettext(
            "🔥 {count} word solved in a row", "🔥 {count} words solved in a row", info.in_a_row
        )

    def credit(self, board: Board, index: int, name: str) -> str:
        if board.over:
            return ""  # Its scorers are listed below.
        info = board.fact(NonstopInfo)
        if info and info.points[index]:
            return f"{name} +{info.points[index]}"
        return name if index == len(board.turns) - 1 else ""  # who must let another guess next

    def how_to_guess(self, board: Board) -> str:
        return _("Anyone here can guess.")  # Its post says how.

    def win(self, board: Board) -> str:
        return _("{name} got it!", name=text.name(board.credits[-1]))

    def result(self, board: Board) -> str | None:
        if not (info := board.fact(NonstopInfo)):
            return None
        best, others = info.scorers[:_SCORERS], len(info.scorers[_SCORERS:])
        return text.lines(
            *(f"⭐ **{text.name(name, _SHORT_NAME)}** +{points}" for name, points in best),
            others and text.small(text.and_more(others)),
            info.stopped and _("An admin has stopped nonstop play in this channel."),
        )


class NonstopLadderLook(LadderLook):
    name, title, shows_wins = N_("Nonstop"), N_("{game} nonstop"), False

    def scoring(self, ranking: Ranking) -> str:
        return scoring(MODES[ranking.mode])
