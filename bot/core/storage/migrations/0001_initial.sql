-- Times are Unix seconds. A day is a puzzle number: 1 is 1 January 2026.

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE themes (player_id INTEGER PRIMARY KEY, theme TEXT NOT NULL) STRICT;

-- A server, or one player's direct messages.
CREATE TABLE places (
    id               INTEGER PRIMARY KEY,
    zone             TEXT NOT NULL DEFAULT 'UTC',
    earliest_day     INTEGER NOT NULL DEFAULT 1, -- so that a change of zone can't turn the day back
    season           INTEGER NOT NULL DEFAULT 1,
    cheats           INTEGER NOT NULL DEFAULT 1,
    word_list        TEXT NOT NULL DEFAULT 'answers',
    recap_channel_id INTEGER,
    recapped_day     INTEGER NOT NULL DEFAULT 0,
    recap_error      TEXT,
    installed        INTEGER NOT NULL DEFAULT 0,
    removed_at       INTEGER
) STRICT;

-- Days that a change of zone cut short or skipped. Missing one breaks no streak.
CREATE TABLE rest_days (
    place_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    PRIMARY KEY (place_id, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE word_lists (
    key      TEXT PRIMARY KEY,
    place_id INTEGER NOT NULL,
    words    TEXT NOT NULL -- with a space on either side of each
) STRICT;

CREATE TABLE members (
    place_id        INTEGER NOT NULL,
    player_id       INTEGER NOT NULL,
    name            TEXT NOT NULL,
    current_game_id INTEGER, -- where /guess goes
    PRIMARY KEY (place_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

CREATE TABLE exclusions (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    place_id  INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    number    INTEGER NOT NULL,
    secret    TEXT NOT NULL,
    word_list TEXT NOT NULL,
    PRIMARY KEY (place_id, mode, number)
) STRICT, WITHOUT ROWID;

-- AUTOINCREMENT: a button on an old message must never come to mean another row.
CREATE TABLE contests (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    kind       TEXT NOT NULL, -- challenge, duel or coop
    mode       TEXT NOT NULL,
    secret     TEXT NOT NULL,
    word_list  TEXT NOT NULL,
    host_id    INTEGER NOT NULL,
    guest_id   INTEGER,
    state      TEXT NOT NULL, -- invited, open, closed, declined or expired
    deadline   INTEGER NOT NULL,
    closed_at  INTEGER,
    winner_id  INTEGER,
    pair       TEXT, -- a keyed hash of a duel's two players, which outlasts their deleting data
    ruling     TEXT -- whether a duel was rated, or why not
) STRICT;
CREATE INDEX contests_by_pair ON contests (pair) WHERE pair IS NOT NULL;
CREATE INDEX contests_by_place ON contests (place_id, kind, closed_at);
CREATE INDEX contests_due ON contests (deadline) WHERE closed_at IS NULL;
CREATE UNIQUE INDEX one_coop_per_channel ON contests (channel_id)
    WHERE kind = 'coop' AND closed_at IS NULL;

CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id    INTEGER NOT NULL,
    player_id   INTEGER NOT NULL,
    kind        TEXT NOT NULL, -- practice, daily, archive, challenge, duel or coop
    mode        TEXT NOT NULL,
    secret      TEXT NOT NULL,
    word_list   TEXT NOT NULL,
    started_at  INTEGER NOT NULL,
    hard        INTEGER NOT NULL DEFAULT 0,
    public      INTEGER NOT NULL DEFAULT 0,
    seed        INTEGER,
    number      INTEGER, -- of a daily or archive puzzle
    contest_id  INTEGER,
    deadline    INTEGER,
    hints       INTEGER NOT NULL DEFAULT 0,
    hint_turn   INTEGER NOT NULL DEFAULT 0, -- guesses made when the last hint was given
    hint_step   INTEGER NOT NULL DEFAULT 0,
    voided      INTEGER NOT NULL DEFAULT 0,
    -- The rest is set when the game ends.
    outcome     TEXT, -- won, lost, gave up, timed out or stopped
    finished_at INTEGER,
    turns       INTEGER NOT NULL DEFAULT 0,
    cheated     INTEGER NOT NULL DEFAULT 0,
    day         INTEGER, -- the day it is credited to
    season      INTEGER,
    streak      INTEGER NOT NULL DEFAULT 0 -- after this daily
) STRICT;
CREATE INDEX games_by_player ON games (place_id, player_id, mode);
CREATE INDEX games_by_day ON games (place_id, number) WHERE number IS NOT NULL;
CREATE INDEX games_due ON games (deadline) WHERE outcome IS NULL AND deadline IS NOT NULL;
CREATE INDEX games_open ON games (place_id, player_id) WHERE outcome IS NULL;
CREATE INDEX games_notable ON games (place_id, player_id)
    WHERE cheated OR hints > 0 OR (outcome = 'won' AND turns <= 2);
CREATE UNIQUE INDEX one_practice_per_mode ON games (place_id, player_id, mode)
    WHERE kind = 'practice' AND outcome IS NULL;
CREATE UNIQUE INDEX one_attempt_per_puzzle ON games (place_id, player_id, mode, number)
    WHERE number IS NOT NULL;
CREATE UNIQUE INDEX one_attempt_per_contest ON games (contest_id, player_id)
    WHERE contest_id IS NOT NULL;

CREATE TABLE moves (
    game_id        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn           INTEGER NOT NULL,
    word           TEXT NOT NULL,
    player_id      INTEGER NOT NULL,
    interaction_id INTEGER NOT NULL UNIQUE,
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;

-- Ranked results summed by period, so that a leaderboard reads one row a player.
CREATE TABLE tallies (
    place_id  INTEGER NOT NULL,
    kind      TEXT NOT NULL, -- daily or practice
    mode      TEXT NOT NULL,
    period    TEXT NOT NULL, -- today, week, month, season or all
    ordinal   INTEGER NOT NULL, -- which one
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    streak    INTEGER NOT NULL, -- the longest held in the period
    PRIMARY KEY (place_id, kind, mode, period, ordinal, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_by_player ON tallies (player_id);
-- One index for each board, on the very expression that `standings.py` sorts it by.
CREATE INDEX daily_board ON tallies (
    place_id, kind, mode, period, ordinal, points DESC, player_id, played, wins
) WHERE kind = 'daily';
CREATE INDEX streak_board ON tallies (
    place_id, kind, mode, period, ordinal, streak DESC, player_id, played, wins
) WHERE kind = 'daily';
CREATE INDEX practice_board ON tallies (
    place_id, kind, mode, period, ordinal, min(played, 5) * 1000000 + 1.0 * points / played DESC,
    player_id, played, wins, points
) WHERE kind = 'practice';

-- Each player's streak as of the last daily that they finished.
CREATE TABLE streaks (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    day       INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX current_streak_board ON streaks (place_id, mode, streak DESC, player_id, day);

CREATE TABLE ratings (
    place_id  INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    rivals    INTEGER NOT NULL,
    PRIMARY KEY (place_id, mode, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX duel_board ON ratings (place_id, mode, (rivals >= 3) * 1000000 + round(mu * 40) DESC);

-- Messages that the bot keeps up to date: a contest's, or a day's recap.
CREATE TABLE posts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    contest_id INTEGER UNIQUE,
    day        INTEGER,
    message_id INTEGER,
    changes    INTEGER NOT NULL DEFAULT 1, -- since it was last drawn
    drawn_at   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (place_id, day)
) STRICT;
CREATE INDEX posts_stale ON posts (channel_id) WHERE changes > 0;

CREATE TABLE mod_log (
    id       INTEGER PRIMARY KEY,
    place_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    actor_id INTEGER NOT NULL,
    action   TEXT NOT NULL,
    subject_id INTEGER,
    reason   TEXT
) STRICT;
CREATE INDEX mod_log_by_place ON mod_log (place_id);

-- Attempts of players who deleted their data, as keyed hashes, until the attempt's puzzle closes.
CREATE TABLE spent_attempts (
    digest     TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
