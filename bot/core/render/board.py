"""Rendering a whole board: its title, rows, feedback, keyboard and ending."""

from collections.abc import Callable
from math import inf

from bot.core.codes import Outcome
from bot.core.render import grid, results, text
from bot.core.render.letters import LetterRenderer, TilesRenderer, renderer_for
from bot.core.render.looks import LOOKS
from bot.core.render.reasoning import Reasoning, reasoning_of
from bot.core.render.themes import (
    DEFAULT_THEME,
    THEMES,
    LetterState,
    LetterStates,
    NoteMark,
    Theme,
    Tiles,
)
from bot.core.seams import Seam
from bot.core.service.games.boards import Board
from bot.engine import ENGLISH, MODES, Counts, Language, Mark, Mode
from bot.messages import N_, _, ngettext, reader_language

_TABLE_BYTES = 700
_EXPLAINED_GUESSES = 3  # in each of a player's first games
_ROOM, _LEAST_ROOM = 17, 4  # lines, for the rows and the ending; and for what features add
_ENDINGS: dict[str | None, str] = {
    Outcome.LOST: N_("Out of guesses."),
    Outcome.GAVE_UP: N_("You gave up."),
    Outcome.TIMED_OUT: N_("Time ran out."),
    Outcome.UNPLAYED: N_("Time ran out before your first guess, so this is not a loss."),
    Outcome.STOPPED: N_("The game has closed."),
    Outcome.INTERRUPTED: N_("Time ran out, but I was offline, so this is not a loss."),
}

# What features say on a finished board: in its line of scores, and in the lines below that.
SCORES: Seam[Callable[[Board], str | None]] = Seam()
ENDING_LINES: Seam[Callable[[Board], str | None]] = Seam()


def game_title(kind: str, mode: str, number: int | None) -> str:
    return _(LOOKS[kind].title, game=MODES[mode].name, number=number)


def title(board: Board) -> str:
    return game_title(board.kind, board.mode.key, board.number)


def label(board: Board) -> str:
    """Return a title without Markdown, for a button, that tells the player's games apart."""
    return title(board) + (
        f" ({board.contest.other})" if board.contest and board.contest.other else ""
    )


def draw(board: Board, tiles: Tiles) -> list[str]:
    """Return the blocks of text that make up a board's message."""
    look = LOOKS[board.kind]
    renderer, reasoning = renderer_for(board, tiles), reasoning_of(board)
    top = text.lines(
        text.heading(title(board)),
        text.small(text.join_dots(progress(board), *tags(board))),
        not (board.turns or board.over or look.compact) and _instructions(board),
        (board.over or not board.turns) and look.remark(board),
        board.stakes
        and board.guess_count in (0, (board.limit or 0) - 1)
        and text.small(board.stakes),
        _rows(board, renderer, reasoning.states, blanks=not look.compact),
    )
    # A refusal comes last, beside the buttons, where it is on screen however long the board is.
    notice = text.warning(board.notice) if board.notice else ""
    if board.over:
        return [top, text.lines(_ending(board), _cheater_line(board)), notice]
    keyboard = text.lines(_keyboard(board, renderer, reasoning), look.status(board))
    return [top, _latest_feedback(board, reasoning), keyboard, notice]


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


def progress(board: Board) -> str:
    return LOOKS[board.kind].progress(board)


def _rows(board: Board, renderer: LetterRenderer, states: LetterStates, *, blanks: bool) -> str:
    keys = board.mode.language.alphabet + board.extra_letters
    tiles = grid.MAX_TILES - len(keys)
    # The tiles of other languages and lengths take more room, which leaves less for the table.
    table = _TABLE_BYTES if board.mode.is_five_letter_english else _TABLE_BYTES // 2
    return grid.rows(board, renderer, states, max_tiles=tiles, table_bytes=table, blanks=blanks)


def tags(board: Board) -> list[object]:
    look, closes = LOOKS[board.kind], not board.over and board.deadline
    return [
        board.mode.words > len(board.found)
        and board.mode.words > 1
        and _("word {number} of {count}", number=len(board.found) + 1, count=board.mode.words),
        look.tag(board),
        _is_unexpectedly_english(board) and _("English word"),
        board.list_name and text.name(board.list_name),
        board.hard and _("hard mode"),
        board.seed is not None and _("word number {seed}", seed=board.seed),
        board.hinted and _("hint used"),
        board.cheated and _("cheat code used"),
        board.voided and _("voided by a moderator"),
        board.unranked and _("unranked"),
        board.forfeit and _("counts as a loss"),
        closes and look.closing(closes),
    ]


def _is_unexpectedly_english(board: Board) -> bool:
    """Return whether to say that the word is English. Every other language is in the title."""
    return (
        board.mode.language is ENGLISH and reader_language() != ENGLISH.code and not board.foreign
    )


def _instructions(board: Board) -> str:
    return text.lines(goal(board.mode), spelling_note(board.mode.language))


def _latest_feedback(board: Board, reasoning: Reasoning) -> str:
    """Render the last guess's counts, what the cheat code showed, and any mistake in the notes."""
    word, clue = board.turns[-1] if board.turns else ("", None)
    return text.lines(
        isinstance(clue, Counts) and _counts(board, word, clue),
        board.found and _found(board),
        board.mode.evasive and board.turns and _possible(board),
        board.secret and results.reveal(board.secret, board.mode),
        _cheater_line(board),
        reasoning.contradiction and text.warning(reasoning.contradiction),
    )


def _found(board: Board) -> str:
    words = results.display_word(" ".join(board.found), board.mode)
    is_news = len(board.found) == 1 and board.turns[-1].word in board.found
    note = _("Your guesses are now marked for the next word.")
    return text.lines(f"✅ {words}", is_news and text.small(note))


def _possible(board: Board) -> str:
    return ngettext(
        "I'm down to {count} word.", "I have {count} words left to hide in.", board.possible
    )


def _counts(board: Board, word: str, clue: Counts) -> str:
    """Render a guess's two counts, explained in words early in a player's first games."""
    word = board.mode.language.capitals(word)
    matching = _("**Matching: {count}**", count=clue.matching)
    in_place = _("**In-Place: {count}**", count=clue.in_place)
    if not (
        board.explained and board.guess_count <= _EXPLAINED_GUESSES and LOOKS[board.kind].explains
    ):
        return text.join_dots(matching, in_place)
    return text.lines(
        matching,
        text.small(_matching_in_words(word, clue.matching)),
        in_place,
        clue.matching and text.small(_in_place_in_words(clue.in_place)),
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
    # There is always text below the keys, because Discord enlarges a block that has only emojis.
    legend = _legend(board, renderer.theme, set(reasoning.states.values()))
    return text.lines(keys, text.small(legend or LOOKS[board.kind].how_to_guess(board)))


def _legend(board: Board, theme: Theme, states: set[LetterState]) -> str:
    """Explain the marks that a player may not know."""
    if not board.mode.gives_counts:
        is_unusual = states and theme is not THEMES[DEFAULT_THEME]
        squares = {mark.name.lower(): theme.styles[mark].square for mark in Mark}
        return _("{in_place} right spot · {elsewhere} wrong spot", **squares) if is_unusual else ""
    if any(board.notes) and board.deduce:
        return _("Some of these marks hold only if your notes are right.")
    return text.join_dots(
        board.explained and states & {NoteMark.IN, NoteMark.PROVEN_IN} and _("Purple: in the word"),
        board.explained
        and states & {NoteMark.OUT, Mark.ABSENT}
        and _("Crossed out: not in the word"),
    )


def _ending(board: Board) -> str:
    """Render the result, what it earned, the word, and as much other news as there is room for."""
    result = text.lines(
        f"**{_outcome_line(board)}**",
        LOOKS[board.kind].result(board),
        text.join_dots(*(score(board) for score in SCORES)),
    )

    def word(room: float) -> str:
        secret, room = board.secret, min(room, LOOKS[board.kind].meaning_room)
        return results.answer(secret, board.mode, board.meaning, room=room) if secret else ""

    room = max(_ROOM - len(board.turns) - text.height(result), _LEAST_ROOM + text.height(word(inf)))
    lines = text.lines(*(line(board) for line in ENDING_LINES)).splitlines()
    # News comes before all but the first line of the word's meaning.
    news = text.lines(*text.within(room - text.height(word(0)), lines))
    return text.lines(result, news, word(room - text.height(news)))


def _outcome_line(board: Board) -> str:
    if board.outcome == Outcome.GAVE_UP and board.owner_id is None:
        return _("The game was ended early.")
    if board.outcome == Outcome.WON:
        return LOOKS[board.kind].win(board)
    return _(_ENDINGS[board.outcome])


def _cheater_line(board: Board) -> str | None:
    if board.cheater is None:
        return None
    return _("🕵️ **{name}** used the cheat code.", name=text.name(board.cheater))


def goal(mode: Mode) -> str:
    """Say in a few lines what the player must find, and what a guess will tell them."""
    if mode.gives_counts:
        rule = N_(
            "My word has **{length} different letters**.\n"
            "**Matching**: how many of your letters are in my word.\n"
            "**In-Place**: how many are also in the right spot."
        )
    elif mode.marks_every_letter:
        rule = N_(
            "My word has **{length} letters**. After each guess, I show which of your letters are "
            "in it, and which are in the right spot."
        )
    else:
        rule = N_(
            "My word has **{length} letters**. After each guess, I show only the letters that are "
            "in the right spot."
        )
    several = _(
        "Find **{count} words** in turn. Every guess counts for them all.", count=mode.words
    )
    evasive = _("I change my word to dodge you, but every clue stays true. Corner me!")
    return text.lines(
        mode.words > 1 and several, _(rule, length=mode.length), mode.evasive and evasive
    )


def spelling_note(language: Language) -> str | None:
    """Say how to type the letters that a language's game writes as other letters."""
    if "ß" in language.folds:
        return text.small(_("ß is written as SS, and counts as two letters."))
    return None
