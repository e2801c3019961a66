-- Plain names

ALTER TABLE errands RENAME TO outbox;
ALTER TABLE outbox RENAME COLUMN lane TO queue;
DROP INDEX errands_in_order;
CREATE INDEX outbox_in_order ON outbox (priority, due_at);
ALTER TABLE refused_errands RENAME TO outbox_rejections;
ALTER TABLE members RENAME COLUMN begun_game_id TO started_game_id;
ALTER TABLE games RENAME COLUMN wagered TO started_ranked;
ALTER TABLE games RENAME COLUMN digest TO informative_guesses;
ALTER TABLE games RENAME COLUMN digested TO summarised_turns;

-- When the entry's message was last sent without Discord's answer being recorded.
ALTER TABLE outbox ADD COLUMN tried_at INTEGER;

CREATE INDEX shared_by_channel ON contests (channel_id) WHERE kind IN ('coop', 'nonstop');

-- The shared board that was live in the channel when the member was last sent a board.
ALTER TABLE members ADD COLUMN shared_game_id INTEGER;
UPDATE members SET shared_game_id = live.id
FROM (SELECT place_id, max(id) AS id FROM games WHERE kind = 'coop' AND outcome IS NULL
      GROUP BY place_id) AS live
WHERE live.place_id = members.place_id;

-- Games

-- A game's start and finish are Unix milliseconds. Every other time is in seconds.
ALTER TABLE games RENAME COLUMN started_at TO started_ms;
ALTER TABLE games RENAME COLUMN finished_at TO finished_ms;
-- Whether the game counts for the leaderboards, or why not. See RankStatus in enums.py.
ALTER TABLE games ADD COLUMN rank_status TEXT NOT NULL DEFAULT 'ranked';
-- The freezes that its player held after this daily. One from before there were any earns none.
ALTER TABLE games ADD COLUMN freezes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN before_freezes INTEGER NOT NULL DEFAULT 0;
DROP INDEX games_unweighed;
UPDATE games SET started_ms = started_ms * 1000, finished_ms = finished_ms * 1000,
    before_freezes = kind = 'daily' AND outcome IS NOT NULL,
    rank_status = CASE
        WHEN contest_id IS NOT NULL THEN 'contest'
        WHEN kind = 'archive' THEN 'past daily'
        WHEN list_id IS NOT NULL THEN 'word list'
        WHEN seed IS NOT NULL THEN 'seeded'
        WHEN voided THEN 'voided'
        WHEN cheated OR hints THEN iif(started_ranked, 'forfeited', 'helped')
        ELSE 'ranked' END;
CREATE INDEX games_unanalysed ON games (place_id) WHERE evidence IS NULL AND outcome IS NOT NULL
    AND rank_status IN ('ranked', 'forfeited', 'helped', 'voided');

-- Duels are rated, and replayed, in this order. Closing times can tie, or arrive out of order.
ALTER TABLE contests ADD COLUMN rating_order INTEGER;
UPDATE contests SET rating_order = duels.position FROM (
    SELECT id, row_number() OVER (ORDER BY closed_at, id) AS position FROM contests
    WHERE kind = 'duel' AND state = 'closed'
) AS duels WHERE contests.id = duels.id;
CREATE INDEX duels_in_order ON contests (place_id, rating_order) WHERE rating_order IS NOT NULL;

CREATE INDEX puzzles_by_list ON puzzles (word_list) WHERE word_list != 'answers';

-- A result that was brought in again while another import had it. If that import is undone, this
-- takes its place.
CREATE TABLE nyt_duplicates (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    import_id INTEGER NOT NULL, -- 0 if it was recorded from a message
    guesses   INTEGER NOT NULL,
    hard      INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, number, import_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX nyt_duplicates_by_import ON nyt_duplicates (import_id, player_id);

-- Jobs

-- Everything that happens later or in steps. See JobKind in enums.py.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- new each time that the job is scheduled
    kind       TEXT NOT NULL,
    place_id   INTEGER NOT NULL, -- 0 for a job of the whole bot
    subject_id INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    progress   INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0, -- in a row
    error      TEXT, -- of the last failure
    UNIQUE (place_id, kind, subject_id)
) STRICT;
CREATE INDEX jobs_due ON jobs (kind, due_at);
CREATE INDEX jobs_failing ON jobs (failures) WHERE failures > 0;

INSERT INTO jobs (kind, place_id, subject_id, due_at, progress)
    SELECT CASE kind
        WHEN 'relist' THEN 'apply exclusion'
        WHEN 'settle import' THEN 'apply import'
        WHEN 'erase' THEN 'erase player'
        ELSE kind END, place_id, subject_id, 0, cursor
    FROM chores ORDER BY rowid;
INSERT OR IGNORE INTO jobs (kind, place_id, subject_id, due_at)
    SELECT 'close contest', place_id, id, deadline FROM contests WHERE closed_at IS NULL
    UNION ALL SELECT iif(contest_id IS NULL, 'end daily', 'close contest'), place_id,
        coalesce(contest_id, id), deadline FROM games WHERE outcome IS NULL AND deadline IS NOT NULL
    UNION ALL SELECT 'start day', id, 0, day_ends_at FROM places
        WHERE coalesce(recap_channel_id, champion_role_id) IS NOT NULL AND removed_at IS NULL
    UNION ALL SELECT 'erase server', id, 0, removed_at + 30 * 86400 FROM places
        WHERE removed_at IS NOT NULL
    UNION ALL SELECT 'send reminder', place_id, id, due_at FROM reminders
    UNION ALL SELECT 'apply import', place_id, id, at + 86400 FROM imports WHERE state = 'draft'
    UNION ALL SELECT DISTINCT 'drop word lists', place_id, 0, 0 FROM word_lists
    UNION ALL SELECT DISTINCT 'analyse games', place_id, 0, 0 FROM games WHERE evidence IS NULL
        AND outcome IS NOT NULL AND rank_status IN ('ranked', 'forfeited', 'helped', 'voided');

DROP TABLE chores;
DROP INDEX contests_due;
DROP INDEX games_due;
DROP INDEX places_removed;
DROP INDEX places_due;
ALTER TABLE places DROP COLUMN day_ends_at;
DROP INDEX reminders_due;
ALTER TABLE reminders DROP COLUMN due_at;

-- Imports

ALTER TABLE imports ADD COLUMN file TEXT; -- its name; NULL for a recap that was recorded
ALTER TABLE imports ADD COLUMN left_out TEXT NOT NULL DEFAULT '[]'; -- JSON: why, and on which lines
-- How many of its results were not added, because they were here already or had no player.
ALTER TABLE imports ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0;
-- Whether the entry's name matched one person when the file was read. NULL if the file gave an ID.
ALTER TABLE import_entries ADD COLUMN matched INTEGER;
ALTER TABLE import_entries ADD COLUMN assigned_name TEXT; -- of the member who was chosen for it
UPDATE import_entries SET matched = 0 WHERE player_id IS NULL;
CREATE INDEX entries_by_name ON import_entries (import_id, matched, size DESC)
    WHERE matched IS NOT NULL;

-- A server's own words

-- An uploaded word file, kept while an admin looks at its preview and for a day at most.
CREATE TABLE word_drafts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id  INTEGER NOT NULL,
    file_name TEXT NOT NULL,
    list_name TEXT, -- if the command gave one
    language  TEXT NOT NULL,
    content   BLOB NOT NULL
) STRICT;
CREATE INDEX word_drafts_by_place ON word_drafts (place_id);

-- The list that `word_list` replaced, which is kept so that the change can be undone.
ALTER TABLE places ADD COLUMN previous_word_list TEXT;

-- Streaks

-- The times during which the bot was stopped, or cut off from Discord.
CREATE TABLE outages (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL
) STRICT;
CREATE INDEX outages_by_end ON outages (ended);
INSERT INTO meta SELECT 'last online', CAST(value AS INTEGER) FROM meta WHERE key = 'heartbeat';

-- Missing one of these days breaks no streak. See Forgiveness in enums.py for the causes.
CREATE TABLE forgiven_days (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL, -- 0 for everyone
    day       INTEGER NOT NULL,
    cause     TEXT NOT NULL,
    PRIMARY KEY (place_id, player_id, day)
) STRICT, WITHOUT ROWID;

ALTER TABLE streaks ADD COLUMN freezes INTEGER NOT NULL DEFAULT 0;
-- The last day on which a win still continues the streak.
ALTER TABLE streaks ADD COLUMN last_chance INTEGER NOT NULL DEFAULT 0;
UPDATE streaks SET last_chance = (
    SELECT min(next) FROM (
        SELECT streaks.day + 1 AS next UNION SELECT day + 1 FROM rest_days
        WHERE place_id = streaks.place_id AND day > streaks.day
    ) WHERE next NOT IN (SELECT day FROM rest_days WHERE place_id = streaks.place_id));
DROP INDEX current_streak_board;
CREATE INDEX current_streak_board ON streaks (place_id, mode, streak DESC, player_id, last_chance);
CREATE INDEX long_streaks ON games (place_id, mode, streak, number, player_id) WHERE streak >= 5;

-- The group's streak in the official app's latest recap, and the number of that recap's puzzle.
ALTER TABLE imports ADD COLUMN group_streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN group_puzzle INTEGER NOT NULL DEFAULT 0;
-- The server's streak as an import carried it over, at the end of that day.
ALTER TABLE places ADD COLUMN carried_streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN carried_day INTEGER NOT NULL DEFAULT 0;

-- Badges

-- The first game in which a player did each step of a badge. Most badges have only one step.
CREATE TABLE badge_steps (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    badge     TEXT NOT NULL,
    step      TEXT NOT NULL,
    game_id   INTEGER NOT NULL,
    earned_ms INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, badge, step)
) STRICT, WITHOUT ROWID;
CREATE INDEX badge_steps_by_game ON badge_steps (game_id);
CREATE INDEX badge_holders ON badge_steps (place_id, badge, player_id);
CREATE INDEX first_wins ON badge_steps (place_id, earned_ms) WHERE badge = 'first win';
INSERT INTO jobs (kind, place_id, subject_id, due_at)
    SELECT DISTINCT 'award past badges', place_id, 0, 0 FROM games;

-- The home channel

ALTER TABLE places ADD COLUMN dailies TEXT NOT NULL DEFAULT 'cinco wordle'; -- in the card's order

-- A server's request to have a role pinged each morning.
CREATE TABLE morning_pings (
    place_id   INTEGER PRIMARY KEY,
    hour       INTEGER NOT NULL, -- in the server's zone
    role_id    INTEGER, -- NULL once the ping has been turned off
    offered    INTEGER NOT NULL, -- whether the admin may let players take the role by a button
    chosen_day INTEGER NOT NULL,
    done_day   INTEGER NOT NULL -- the last day whose hour has been dealt with
) STRICT;

-- Races

-- A post that has a kind of outbox entry of its own says so. Other posts' kinds follow from the row.
ALTER TABLE posts ADD COLUMN kind TEXT;

-- A race is a contest, and so is each of its rounds. These tables have the rest.
CREATE TABLE races (
    id       INTEGER PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    place_id INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    seconds  INTEGER NOT NULL, -- for each round
    list_id  INTEGER,
    length   INTEGER, -- of the words to draw from that list; NULL for any
    teams    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_race_per_channel ON contests (channel_id)
    WHERE kind = 'race' AND closed_at IS NULL;

CREATE TABLE race_rounds (
    id       INTEGER PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    place_id INTEGER NOT NULL,
    race_id  INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    counts   INTEGER NOT NULL DEFAULT 1 -- 0 if an outage spoiled it, and it is played again
) STRICT;
CREATE INDEX rounds_by_race ON race_rounds (race_id);

CREATE TABLE racers (
    id         INTEGER PRIMARY KEY, -- in the order of joining
    place_id   INTEGER NOT NULL,
    race_id    INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id  INTEGER NOT NULL,
    team       INTEGER NOT NULL, -- 0 or 1; it matters only if the race has teams
    sat_out    INTEGER NOT NULL DEFAULT 0, -- how many rounds in a row
    has_left   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (race_id, player_id)
) STRICT;
CREATE INDEX racers_by_player ON racers (place_id, player_id);

-- Tournaments

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id      INTEGER NOT NULL,
    name          TEXT NOT NULL,
    mode          TEXT NOT NULL,
    first_day     INTEGER NOT NULL,
    last_day      INTEGER NOT NULL,
    best          INTEGER NOT NULL, -- how many of a player's days the admin wants to count
    counted       INTEGER NOT NULL, -- how many do, which forgiven days can make fewer
    edition       INTEGER NOT NULL DEFAULT 0, -- from 1 if it repeats
    repeats       INTEGER NOT NULL DEFAULT 0, -- only the newest edition does
    teams         TEXT NOT NULL DEFAULT '', -- the ids of their roles, with spaces between
    team_size     INTEGER NOT NULL DEFAULT 3, -- how many members score each day
    -- These two are the teams of the next edition.
    next_teams     TEXT NOT NULL DEFAULT '',
    next_team_size INTEGER NOT NULL DEFAULT 3,
    state         TEXT NOT NULL DEFAULT 'running', -- or finished, or cancelled
    -- These two say who has a trophy, once it has finished.
    top_score     INTEGER NOT NULL DEFAULT 0,
    winning_teams TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX tournaments_by_end ON tournaments (place_id, last_day);
CREATE INDEX repeating_tournaments ON tournaments (place_id) WHERE repeats;

-- A player's row in a tournament's table, from their first daily in it.
CREATE TABLE tournament_players (
    tournament_id INTEGER NOT NULL,
    player_id     INTEGER NOT NULL,
    place_id      INTEGER NOT NULL,
    role_id       INTEGER, -- of their team
    played        INTEGER NOT NULL DEFAULT 0,
    points        INTEGER NOT NULL DEFAULT 0,
    score         INTEGER NOT NULL DEFAULT 0, -- the points, and then those of the next best day
    PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_table ON tournament_players (
    tournament_id, score DESC, player_id, played, points);
CREATE INDEX tournaments_by_player ON tournament_players (place_id, player_id);

CREATE TABLE tournament_days (
    tournament_id INTEGER NOT NULL,
    player_id     INTEGER NOT NULL,
    day           INTEGER NOT NULL,
    place_id      INTEGER NOT NULL,
    role_id       INTEGER,
    points        INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, player_id, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX team_days ON tournament_days (tournament_id, role_id, day, points DESC)
    WHERE role_id IS NOT NULL;
CREATE INDEX tournament_days_by_player ON tournament_days (place_id, player_id);

-- The post that has a tournament's or a season's final table.
ALTER TABLE posts ADD COLUMN tournament_id INTEGER;
ALTER TABLE posts ADD COLUMN season INTEGER;
CREATE UNIQUE INDEX tournament_finals ON posts (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE UNIQUE INDEX season_finals ON posts (place_id, season) WHERE season IS NOT NULL;
INSERT INTO posts (place_id, channel_id, kind, season)
    SELECT place_id, CAST(queue AS INTEGER), kind, subject_id FROM outbox WHERE kind = 'season';
DELETE FROM outbox WHERE kind = 'season';
INSERT INTO outbox (kind, place_id, subject_id, queue, priority)
    SELECT kind, place_id, id, 'post ' || id, 2 FROM posts WHERE kind = 'season';

-- The day on which `season` begins. Until then, the one before goes on.
ALTER TABLE places ADD COLUMN season_first_day INTEGER NOT NULL DEFAULT 0;

-- Words for chosen days

-- A plan is the words of one uploaded sheet.
CREATE TABLE word_plans (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    title    TEXT
) STRICT;

CREATE TABLE planned_words (
    place_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    plan_id  INTEGER NOT NULL,
    word     TEXT NOT NULL,
    meaning  TEXT NOT NULL,
    PRIMARY KEY (place_id, day, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX planned_by_word ON planned_words (place_id, word);

-- The planned words that an admin has uploaded or looked at. They still know one that is moved.
CREATE TABLE seen_words (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (place_id, player_id, word)
) STRICT, WITHOUT ROWID;

-- Reading chat

-- A channel that always has a shared board. Each of its words is a contest.
CREATE TABLE nonstop_channels (
    channel_id INTEGER PRIMARY KEY,
    place_id   INTEGER NOT NULL,
    mode       TEXT NOT NULL,
    list_id    INTEGER, -- if its words are from a named list
    pause      INTEGER NOT NULL -- seconds between words
) STRICT;
CREATE INDEX nonstop_by_place ON nonstop_channels (place_id);
-- How many words in a row a nonstop channel had solved before this one.
ALTER TABLE contests ADD COLUMN solved_before INTEGER NOT NULL DEFAULT 0;
CREATE INDEX nonstop_board ON tallies (
    place_id, kind, mode, period, ordinal, points DESC, player_id, played, wins
) WHERE kind = 'nonstop';
CREATE INDEX reactions_waiting ON posts (channel_id) WHERE kind LIKE 'react %';

-- The channel whose results of the Times's puzzle are recorded by themselves.
ALTER TABLE places ADD COLUMN results_channel_id INTEGER;
ALTER TABLE places ADD COLUMN results_since INTEGER NOT NULL DEFAULT 0; -- when it was named
CREATE INDEX results_channels ON places (results_channel_id) WHERE results_channel_id IS NOT NULL;
-- The puzzle just before the group's streak in the official app, which dates the app's recaps.
ALTER TABLE places ADD COLUMN group_streak_start INTEGER;

-- The channel that an import reads. Each page has the results in some messages, and no chat.
ALTER TABLE imports ADD COLUMN channel_id INTEGER;
ALTER TABLE imports ADD COLUMN messages_read INTEGER NOT NULL DEFAULT 0;
CREATE TABLE import_pages (
    import_id  INTEGER NOT NULL,
    message_id INTEGER NOT NULL, -- of the last message on the page
    place_id   INTEGER NOT NULL,
    found      TEXT NOT NULL,
    PRIMARY KEY (import_id, message_id)
) STRICT;
