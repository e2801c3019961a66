from bot.cogs.play.codes import GameKind
from bot.cogs.play.service.rules import SuppliedWord
from bot.core.codes import Outcome, RankStatus
from bot.core.render import board as board_render
from bot.core.render import results, text
from bot.core.render.looks import LOOKS, Look
from bot.core.render.themes import theme_of
from bot.core.service.games.boards import Board
from bot.core.service.games.vocabulary import FEWEST_RANKED_ANSWERS
from bot.messages import N_, _

_MAX_SHARE_ROWS = 20
_SMALL_LIST = N_("This server has fewer than {fewest} secret words, so its games are unranked.")
_KNOWN_WORD = N_("You may have seen this word, so the game is unranked.")


def share(board: Board, player: str) -> str:
    """Render a result without its letters, in Unicode squares so that it can be copied."""
    theme = theme_of(board.theme)
    shown = [turn.clue for turn in board.turns[-_MAX_SHARE_ROWS:]]
    squares = board.mode.gives_counts and not theme.text_only
    tags = text.join_dots(
        *board_render.tags(board),
        squares and _("squares show how many letters were right, not which"),
    )
    result = results.score(board.outcome, board.guess_count, cheated=board.cheated)
    if board.outcome == Outcome.WON and not board.cheated:
        result = LOOKS[board.kind].progress(board)  # which leaves out any guesses that were given
    return text.lines(
        text.heading(board_render.title(board)),
        f"**{text.name(player)}**: {result}",
        results.patterns(shown, theme, length=board.length, total=board.guess_count),
        tags and text.small(tags),
    )


class PracticeLook(Look):
    title = plural = N_("{game} practice")

    def remark(self, board: Board) -> str | None:
        return _remarks(board)


def _remarks(board: Board) -> str:
    why = {RankStatus.SMALL_LIST.value: _SMALL_LIST, RankStatus.KNOWN_WORD.value: _KNOWN_WORD}
    lines = []
    if board.fact(SuppliedWord):
        lines.append(
            _("An admin chose this word, and it may be a name. Any five letters are a guess.")
        )
    if board.rank_status in why:
        lines.append(_(why[board.rank_status], fewest=FEWEST_RANKED_ANSWERS))
        if board.kind == GameKind.DAILY:
            lines.append(_("Your streak is safe."))
    return text.lines(*map(text.small, lines))


class DailyLook(PracticeLook):
    title, plural = N_("{game} daily #{number}"), N_("{game} dailies")

    def tag(self, board: Board) -> str | None:
        return _("your solo daily") if board.is_solo else None

    def closing(self, deadline: int) -> str:
        # It is after the next daily has come out, so "closes" would mislead.
        return _("finish by <t:{time}:t>", time=deadline)


class ArchiveLook(PracticeLook):
    title, plural = N_("{game} past daily #{number}"), N_("Past {game} dailies")
