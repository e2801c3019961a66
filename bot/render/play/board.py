"""This module renders a whole board: its title, rows, feedback, keyboard and ending."""

from bot.engine import ENGLISH, MODES, Counts, Mark
from bot.enums import ContestKind, GameKind, Outcome, RankStatus
from bot.messages import N_, _, ngettext, reader_language
from bot.render import grid, results, text
from bot.render.contests import RENDERERS
from bot.render.letters import LetterRenderer, TilesRenderer, renderer_for
from bot.render.play import instructions
from bot.render.play.reasoning import Reasoning, reasoning_of
from bot.render.standings import badges, tournaments
from bot.render.themes import LetterStates, NoteMark, Tiles, theme_of
from bot.services.contests.rules import Duel
from bot.services.play.boards import Board, DailyPlacing
from bot.services.play.vocabulary import FEWEST_RANKED_ANSWERS
from bot.services.standings import nonstop_scores
from bot.services.streaks.reading import FreezeNews

_TABLE_BYTES = 700
_MAX_SHARE_ROWS = 20
_TITLES: dict[str, str] = {
    GameKind.PRACTICE: N_("{game} practice"),
    GameKind.DAILY: N_("{game} daily #{number}"),
    GameKind.ARCHIVE: N_("{game} past daily #{number}"),
} | {kind: renderer.title for kind, renderer in RENDERERS.items()}
_ENDINGS: dict[str | None, str] = {
    Outcome.LOST: N_("Out of guesses."),
    Outcome.GAVE_UP: N_("You gave up."),
    Outcome.TIMED_OUT: N_("Time ran out."),
    Outcome.STOPPED: N_("The game has closed."),
    Outcome.INTERRUPTED: N_("Time ran out, but I was offline, so this is not a loss."),
}


def game_title(kind: str, mode: str, number: int | None) -> str:
    return _(_TITLES[kind], game=MODES[mode].name, number=number)


def title(board: Board) -> str:
    return game_title(board.kind, board.mode.key, board.number)


def label(board: Board) -> str:
    """Return a title without Markdown, for a button, that tells the player's games apart."""
    return title(board) + (
        f" ({board.contest.other})" if board.contest and board.contest.other else ""
    )


def draw(board: Board, tiles: Tiles) -> list[str]:
    """Return the blocks of text that make up a board's message."""
    renderer, reasoning = renderer_for(board, tiles), reasoning_of(board)
    top = text.lines(
        text.heading(title(board)),
        text.small(text.join_dots(progress(board), *_tags(board))),
        not (board.turns or board.over) and _instructions(board),
        (board.over or not board.turns) and _why_unranked(board),
        # A nonstop board shares the screen with the chat, so it has no room for empty rows.
        _rows(board, renderer, reasoning.states, blanks=board.kind != ContestKind.NONSTOP),
    )
    # A refusal comes last, beside the buttons, where it is on screen however long the board is.
    notice = text.warning(board.notice) if board.notice else ""
    if board.over:
        return [top, text.lines(_ending(board), _cheater_line(board)), notice]
    return [top, _latest_feedback(board, reasoning), _keyboard(board, renderer, reasoning), notice]


def clues(board: Board, tiles: Tiles) -> str:
    """Render the rows and keyboard for a form, which covers the board while it is open."""
    renderer, reasoning = renderer_for(board, tiles), reasoning_of(board)
    if not board.turns:
        return _instructions(board)
    return text.lines(
        _rows(board, renderer, reasoning.states, blanks=False),
        reasoning.contradiction and text.warning(reasoning.contradiction),
        renderer.keyboard(reasoning.states, board.extra_letters),
    )


def share(board: Board, player: str) -> str:
    """Render a result without its letters, in Unicode squares so that it can be copied."""
    theme = theme_of(board.theme)
    shown = [turn.clue for turn in board.turns[-_MAX_SHARE_ROWS:]]
    squares = board.mode.gives_counts and not theme.text_only
    tags = text.join_dots(
        *_tags(board), squares and _("squares show how many letters were right, not which")
    )
    result = results.score(board.outcome, board.guess_count, cheated=board.cheated)
    return text.lines(
        text.heading(title(board)),
        f"**{text.name(player)}**: {result}",
        results.patterns(shown, theme, length=board.length, total=board.guess_count),
        tags and text.small(tags),
    )


def cost_of_giving_up(board: Board) -> str:
    if board.rank_status in (RankStatus.RANKED, RankStatus.FORFEITED) or board.kind == Duel.kind:
        return _("It counts as a loss.")
    if board.kind == ContestKind.ROUND:
        return _("You score nothing in this round, but you stay in the race.")
    return _("The game is unranked, so it costs you nothing.")


def progress(board: Board) -> str:
    """Say which guess is next or, once the game is over, how many were made."""
    made, limit = board.guess_count, board.mode.limit
    if board.kind == ContestKind.NONSTOP:
        limit = limit or nonstop_scores.MAX_GUESSES
    if board.over:
        return results.guesses(made)
    if limit:
        return _("Guess {number} of {limit}", number=made + 1, limit=limit)
    return _("Guess {number}", number=made + 1)


def _rows(board: Board, renderer: LetterRenderer, states: LetterStates, *, blanks: bool) -> str:
    tiles = grid.MAX_TILES - len(
        board.mode.language.alphabet + board.extra_letters
    )  # the keyboard's
    # The tiles of other languages and lengths take more room, which leaves less for the table.
    table = _TABLE_BYTES if board.mode.is_five_letter_english else _TABLE_BYTES // 2
    return grid.rows(board, renderer, states, max_tiles=tiles, table_bytes=table, blanks=blanks)


def _tags(board: Board) -> list[object]:
    closes = not board.over and board.deadline
    return [
        board.contest and RENDERERS[board.kind].tag(board.contest),
        _is_unexpectedly_english(board) and _("English word"),
        board.list_name and text.name(board.list_name),
        board.hard and _("hard mode"),
        board.seed is not None and _("word number {seed}", seed=board.seed),
        board.hinted and _("hint used"),
        board.cheated and _("cheat code used"),
        board.voided and _("voided by a moderator"),
        board.unranked and _("unranked"),
        board.forfeit and _("counts as a loss"),
        closes and _closing(board, closes),
    ]


def _is_unexpectedly_english(board: Board) -> bool:
    """Return whether to say that the word is English. Every other language is in the title."""
    return (
        board.mode.language is ENGLISH and reader_language() != ENGLISH.code and not board.foreign
    )


def _closing(board: Board, deadline: int) -> str:
    # A daily's deadline is after the next daily has come out, so "closes" would mislead.
    if board.kind == GameKind.DAILY:
        return _("finish by <t:{time}:t>", time=deadline)
    return _("closes {when}", when=text.relative_time(deadline))


def _why_unranked(board: Board) -> str | None:
    """Explain the reasons for being unranked that the player didn't choose."""
    if board.rank_status == RankStatus.KNOWN_WORD:
        return text.small(
            _("You have seen this planned word, so the game is unranked. Your streak is safe.")
        )
    if board.rank_status == RankStatus.SMALL_LIST:
        line = N_("This server has fewer than {fewest} secret words, so practice is unranked.")
        return text.small(_(line, fewest=FEWEST_RANKED_ANSWERS))
    return None


def _instructions(board: Board) -> str:
    return text.lines(
        instructions.goal(board.mode), instructions.spelling_note(board.mode.language)
    )


def _latest_feedback(board: Board, reasoning: Reasoning) -> str:
    """Render the last guess's counts, what the cheat code showed, and any mistake in the notes."""
    word, clue = board.turns[-1] if board.turns else ("", None)
    return text.lines(
        isinstance(clue, Counts) and _counts(board, word, clue),
        board.secret and results.reveal(board.secret, board.mode),
        _cheater_line(board),
        reasoning.contradiction and text.warning(reasoning.contradiction),
    )


def _counts(board: Board, word: str, clue: Counts) -> str:
    """Render a guess's two counts, explained in words early in a player's first games."""
    word = board.mode.language.capitals(word)
    explained = board.explained and board.guess_count <= grid.MAX_LARGE_ROWS
    return text.lines(
        _("**Matching: {count}**", count=clue.matching),
        explained and text.small(_matching_in_words(word, clue.matching)),
        _("**In-Place: {count}**", count=clue.in_place),
        explained and clue.matching and text.small(_in_place_in_words(clue.in_place)),
    )


def _matching_in_words(word: str, matching: int) -> str:
    if not matching:
        return _("No letter of {word} is in my word.", word=word)
    return ngettext(
        "{count} letter of {word} is in my word.",
        "{count} letters of {word} are in my word.",
        matching,
        word=word,
    )


def _in_place_in_words(in_place: int) -> str:
    if not in_place:
        return _("No letter is in the right spot.")
    return ngettext(
        "{count} letter is in the right spot.", "{count} letters are in the right spot.", in_place
    )


def _keyboard(board: Board, renderer: LetterRenderer, reasoning: Reasoning) -> str:
    keys = renderer.keyboard(reasoning.states, board.extra_letters) if reasoning.states else ""
    if not isinstance(renderer, TilesRenderer):
        return keys
    states = set(reasoning.states.values())
    # There is always text below the keys, because Discord enlarges a block that has only emojis.
    legend = text.join_dots(
        states & {NoteMark.IN, NoteMark.PROVEN_IN} and _("Purple: in the word"),
        board.mode.gives_counts
        and states & {NoteMark.OUT, Mark.ABSENT}
        and _("Crossed out: not in the word"),
        states and not board.mode.marks_every_letter and _("Outlined: not tried yet"),
    )
    how = (
        _("Press **Guess**, or type `/guess`.") if board.owner_id else _("Press **Guess** to play.")
    )
    if board.kind == ContestKind.NONSTOP:  # its post says how
        how = _("Anyone here can guess.")
    early_in_first_games = (
        board.mode.gives_counts and board.explained and 1 < board.guess_count <= grid.MAX_LARGE_ROWS
    )
    advice = None
    if any(board.notes) and board.deduce:
        advice = text.small(_("Some of these marks hold only if your notes are right."))
    elif early_in_first_games and not (any(board.notes) or board.deduce or board.public):
        advice = text.small(_("Know if a letter is in the word? Press **Notes** to mark it."))
    return text.lines(keys, text.small(legend or how), advice)


def _ending(board: Board) -> str:
    points = board.points and ngettext("⭐ {count} point", "⭐ {count} points", board.points)
    return text.lines(
        f"**{_outcome_line(board)}**",
        board.secret and results.answer(board.secret, board.mode, board.meaning),
        board.contest and RENDERERS[board.kind].result(board.contest, board.owner_id),
        points and text.join_dots(points, results.streak(board.streak)),
        board.freezes and _freeze_news(board.freezes),
        board.placing and _placing(board, board.placing),
        board.placing and text.lines(*map(tournaments.move, board.placing.tournaments)),
        board.badges and badges.earned(board.badges),
    )


def _freeze_news(news: FreezeNews) -> str:
    saved = ngettext(
        "❄️ You missed a day, and a freeze saved your streak.",
        "❄️ You missed {count} days, and freezes saved your streak.",
        news.spent,
    )
    ran_out = _("❄️ You missed more days than you had freezes, so this is a new streak.")
    return text.lines(
        news.spent and (ran_out if news.ran_out else saved),
        news.earned and _("❄️ You earned a freeze! It saves your streak if you miss a day."),
        (news.earned or news.spent) and text.small(_("Freezes you hold: {count}", count=news.held)),
    )


def _placing(board: Board, placing: DailyPlacing) -> str | None:
    """Say how a finished daily ranks in the server, and how it compares with the average."""
    (players, average), rank = placing.summary, placing.rank
    if rank is None:
        return None
    if players == 1:
        return _("You're the first to finish it here.")
    standing = None
    if board.outcome == Outcome.WON:
        standing = _("You're **#{rank} of {players}** so far.", rank=rank, players=players)
    if average is None:
        return standing
    comparison = _("Winners here needed {average:.1f} guesses on average.", average=average)
    return text.lines(standing, text.small(comparison))


def _outcome_line(board: Board) -> str:
    if board.outcome == Outcome.GAVE_UP and board.owner_id is None:
        return _("The game was ended early.")
    if board.outcome != Outcome.WON:
        return _(_ENDINGS[board.outcome])
    if board.kind == ContestKind.NONSTOP:
        return _("{name} got it!", name=text.name(board.credits[-1]))
    if board.cheated:
        return ngettext(
            "Correct! You got it in {count} guess,\nbut only by cheating.",
            "Correct! You got it in {count} guesses,\nbut only by cheating.",
            board.guess_count,
        )
    return ngettext(
        "Correct! You got it in {count} guess.",
        "Correct! You got it in {count} guesses.",
        board.guess_count,
    )


def _cheater_line(board: Board) -> str | None:
    if board.cheater is None:
        return None
    return _("🕵️ **{name}** used the cheat code.", name=text.name(board.cheater))
