"""A server that calls the services directly, for histories too long to play in the simulator."""

from inspect import iscoroutinefunction
from itertools import count

from bot.cogs.duels.service import invitations
from bot.cogs.play.service import dailies
from bot.core.kit.scheduler import JOB_HANDLERS
from bot.core.service import Caller, Player, calendar, guessing, keys, scheduling
from bot.core.storage import files, games, jobs
from bot.core.storage.places import Place
from tests.harness import misses

PLACE, CHANNEL, MODERATOR = 100, 200, 999


def run_due_step(db, now):
    """Run a step of the first due job that needs no bot. Return False if there is none."""
    kinds = [kind for kind, each in JOB_HANDLERS.items() if not iscoroutinefunction(each.step)]
    job = jobs.earliest(db, kinds)
    if job is None or job.due_at > now:
        return False
    scheduling.run_step(db, job, JOB_HANDLERS[job.kind].step, now)
    return True


class Server:
    def __init__(self, path):
        self.path, self._ids = path, count(1)
        self.go_to(10)
        self._open()
        keys.prepare(self.db, "")

    def _open(self):
        self.db = files.connect(self.path)
        self.db.execute("PRAGMA synchronous = OFF")
        self.db.execute("BEGIN")

    def restart(self):
        self.db.commit()
        self.db.close()
        self._open()

    def go_to(self, day):
        self.now = calendar.end_of(Place(PLACE), day) - 12 * calendar.HOUR

    def caller(self, player_id=MODERATOR):
        name = f"Player {player_id}"
        return Caller(player_id, name, PLACE, CHANNEL, self.now, next(self._ids), True)

    def sql(self, statement, *parameters):
        return self.db.execute(statement, parameters).fetchall()

    def win(self, player_id, game_id, guesses=1):
        secret = games.get(self.db, game_id).secret
        for word in (*misses(secret, guesses - 1), secret):
            guessing.guess(self.db, self.caller(player_id), word, game_id)

    def daily(self, player_id, guesses=1):
        game_id = dailies.start(self.db, self.caller(player_id), "wordle").id
        self.win(player_id, game_id, guesses)
        return game_id

    def duel(self, winner, loser):
        """Half a day after the last. Returns the winner's game."""
        self.now += 12 * calendar.HOUR
        contest_id = invitations.invite(
            self.db, self.caller(winner), "wordle", Player(loser, "Rival")
        )
        theirs = invitations.accept(self.db, self.caller(loser), contest_id)
        game_id = games.in_contest(self.db, contest_id, winner).id
        self.win(winner, game_id)
        self.win(loser, theirs.id, 2)
        return game_id

    def step(self):
        return run_due_step(self.db, self.now)

    def catch_up(self):
        """Returns how many steps it took."""
        return next(steps for steps in range(1000) if not self.step())

    def work(self, job, *args, **kwargs):
        """How many instructions SQLite runs for it, in tens."""
        calls = count()
        self.db.set_progress_handler(lambda: next(calls) < 0, 10)
        try:
            job(self.db, *args, **kwargs)
        finally:
            self.db.set_progress_handler(None, 0)
        return next(calls)
