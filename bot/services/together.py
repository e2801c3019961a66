"""Opening, joining and closing challenges, duels and co-ops. Their guesses go through `play`."""

from bot.engine import MODES, Refusal, capitals, normalise
from bot.services import Caller, Player, endings, keys, play, vocabulary
from bot.services.boards import Board
from bot.services.calendar import DAY, MINUTE
from bot.storage import Db, contests, erasure, games, places, players, posts
from bot.storage.contests import Contest, State
from bot.storage.games import GameRow, Kind
from bot.storage.places import Puzzle
from bot.storage.posts import Post
from bot.words import builtin

INVITATION_TIME = 10 * MINUTE
DUEL_TIME = 30 * MINUTE
OPEN_CHALLENGES = 3

_NOT_YOUR_DUEL = "This duel is between two other players. Start your own with `/duel`."


def set_challenge(db: Db, caller: Caller, mode_key: str, text: str) -> Post:
    mode, word = MODES[mode_key], normalise(text)
    word_list = places.get(db, caller.place_id).word_list
    if len(word) != builtin.WORD_LENGTH or not word.isalpha():
        raise Refusal(f"A secret has {builtin.WORD_LENGTH} letters and nothing else.")
    if word in builtin.offensive():
        raise Refusal("That word could offend people. Choose another.")
    if word not in vocabulary.Dictionary(db, word_list):
        raise Refusal(f"I don't know the word {capitals(word)}.")
    if not mode.allows(word):
        raise Refusal(f"A {mode.name} secret can't repeat a letter, and {capitals(word)} does.")
    if sum(c.host_id == caller.id for c in _live(db, caller, Kind.CHALLENGE)) >= OPEN_CHALLENGES:
        raise Refusal(f"You have {OPEN_CHALLENGES} challenges open. Close one first.")
    return _open(db, caller, Kind.CHALLENGE, mode_key, Puzzle(word, word_list), DAY)[1]


def closable(db: Db, caller: Caller, contest_id: int) -> Contest:
    contest = _running(db, caller, contest_id)
    if contest.host_id != caller.id and not caller.moderator:
        raise Refusal("Only whoever set this challenge, or a moderator, can close it.")
    return contest


def close_challenge(db: Db, caller: Caller, contest_id: int) -> None:
    endings.close_contest(db, closable(db, caller, contest_id), caller.now)


def invite(db: Db, caller: Caller, mode: str, opponent: Player) -> Post:
    if opponent.id == caller.id:
        raise Refusal("You can't duel yourself.")
    for duel in _live(db, caller, Kind.DUEL):
        if {duel.host_id, duel.guest_id} == {caller.id, opponent.id}:
            raise Refusal(f"You two have a duel waiting in <#{duel.channel_id}>.")
        if duel.host_id == caller.id and duel.state == State.INVITED:
            raise Refusal(f"Your invitation in <#{duel.channel_id}> is still open.")
    _check_free(db, caller, opponent.id)
    players.remember(db, caller.place_id, *opponent)
    puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    return _open(db, caller, Kind.DUEL, mode, puzzle, INVITATION_TIME, opponent.id)[1]


def rematch(db: Db, caller: Caller, contest_id: int) -> Post | Contest:
    """A new invitation's post; or, if the opponent has asked first, theirs to accept."""
    duel = _get(db, caller, contest_id)
    opponent_id = _opponent(duel, caller)
    for other in _live(db, caller, Kind.DUEL):
        if other.pair == duel.pair and other.guest_id == caller.id:
            return other
    name = players.name(db, caller.place_id, opponent_id)
    if opponent_id < 0:
        raise Refusal("Your opponent has deleted their data. Use `/duel` to ask them.")
    return invite(db, caller, duel.mode, Player(opponent_id, name))


def accept(db: Db, caller: Caller, contest_id: int) -> tuple[Board, int | None]:
    """The guest's board, and the host to tell if this is what began the duel."""
    duel = _running(db, caller, contest_id)
    if caller.id != duel.guest_id:
        raise Refusal("Only the player who was invited can accept.")
    if duel.state == State.INVITED:
        _check_free(db, caller, duel.host_id)
        duel = contests.update(db, duel.id, state=State.OPEN, deadline=caller.now + DUEL_TIME)
        _begin(db, caller, duel)
        host = caller._replace(id=duel.host_id, name=players.name(db, duel.place_id, duel.host_id))
        hosts_game = _begin(db, host, duel)
        # A host who is deep in another game keeps /guess there until they open this one.
        latest = games.current(db, duel.place_id, host.id)
        if latest is None or latest.outcome:
            play.open_game(db, host, hosts_game)
        return join(db, caller, contest_id), duel.host_id
    return join(db, caller, contest_id), None


def decline(db: Db, caller: Caller, contest_id: int) -> None:
    """The guest declines, or the host withdraws."""
    duel = _running(db, caller, contest_id)
    _opponent(duel, caller)
    if duel.state != State.INVITED:
        raise Refusal("The duel has begun. Giving up on your board forfeits it.")
    contests.update(db, duel.id, state=State.DECLINED, closed_at=caller.now)
    posts.touch_contest(db, duel.id)


def open_coop(db: Db, caller: Caller, mode: str) -> Post | Board:
    """A new co-op's post, or the board of the one that the channel has already."""
    for contest in _live(db, caller, Kind.COOP):
        if contest.channel_id == caller.channel_id:
            board = join(db, caller, contest.id)
            board.notice = "This channel has a game under way, and you've joined it."
            posts.touch_contest(db, contest.id)  # brings the message back if it was deleted
            return board
    puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    contest, post = _open(db, caller, Kind.COOP, mode, puzzle, DAY)
    _begin(db, caller, contest)
    return post


def join(db: Db, caller: Caller, contest_id: int) -> Board:
    """The caller's board in a contest, begun now if it is a challenge that they haven't tried."""
    contest = _get(db, caller, contest_id)
    owner_id = contest.host_id if contest.kind == Kind.COOP else caller.id
    if row := games.in_contest(db, contest.id, owner_id):
        return play.open_game(db, caller, row)
    if contest.kind != Kind.CHALLENGE:
        raise Refusal(_NOT_YOUR_DUEL)
    _running(db, caller, contest_id)
    if contest.host_id == caller.id:
        raise Refusal("You set this word, so you can't play it.")
    if erasure.is_spent(db, keys.attempt_digest(db, caller.id, contest.id)):
        raise Refusal("You took part in this challenge before deleting your data.")
    return play.open_game(db, caller, _begin(db, caller, contest))


def _open(
    db: Db,
    caller: Caller,
    kind: Kind,
    mode: str,
    puzzle: Puzzle,
    duration: int,
    guest_id: int | None = None,
) -> tuple[Contest, Post]:
    players.remember(db, caller.place_id, caller.id, caller.name)
    contest = contests.create(
        db,
        place_id=caller.place_id,
        channel_id=caller.channel_id,
        kind=kind,
        mode=mode,
        host_id=caller.id,
        guest_id=guest_id,
        pair=guest_id and keys.pair_digest(db, caller.place_id, mode, caller.id, guest_id),
        state=State.INVITED if guest_id else State.OPEN,
        deadline=caller.now + duration,
        **puzzle._asdict(),
    )
    return contest, posts.add_contest(db, caller.place_id, caller.channel_id, contest.id)


def _begin(db: Db, caller: Caller, contest: Contest) -> GameRow:
    if contest.kind != Kind.COOP:
        posts.touch_contest(db, contest.id)
    mode, puzzle = MODES[contest.mode], Puzzle(contest.secret, contest.word_list)
    details = {"contest_id": contest.id, "deadline": contest.deadline}
    return play.begin(db, caller, Kind(contest.kind), mode, puzzle, **details)


def _get(db: Db, caller: Caller, contest_id: int) -> Contest:
    contest = contests.get(db, contest_id)
    if contest is None or contest.place_id != caller.place_id:
        raise Refusal(play.NOT_STORED)
    return contest


def _running(db: Db, caller: Caller, contest_id: int) -> Contest:
    contest = _get(db, caller, contest_id)
    if contest.closed_at is not None or caller.now >= contest.deadline:
        raise Refusal(f"That {contest.kind} is over.")
    return contest


def _live(db: Db, caller: Caller, kind: Kind) -> list[Contest]:
    running = []
    for contest in contests.live(db, caller.place_id, kind):
        if caller.now < contest.deadline:
            running.append(contest)
        else:
            endings.close_contest(db, contest, caller.now)
    return running


def _opponent(duel: Contest, caller: Caller) -> int:
    if duel.guest_id is None or caller.id not in (duel.host_id, duel.guest_id):
        raise Refusal(_NOT_YOUR_DUEL)
    return duel.guest_id if caller.id == duel.host_id else duel.host_id


def _check_free(db: Db, caller: Caller, opponent_id: int) -> None:
    for player_id, who in ((caller.id, "You are"), (opponent_id, "They are")):
        for row in games.under_way(db, caller.place_id, player_id):
            if row.kind == Kind.DUEL and caller.now < (row.deadline or 0):
                raise Refusal(f"{who} in the middle of another duel.")
