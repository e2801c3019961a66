-- Format 4: the core's rows say what they are, and /guess goes by the channel.

-- Whether a whole channel plays on this one board.
ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
UPDATE games SET shared = 1 WHERE kind IN ('coop', 'nonstop');

UPDATE posts SET kind = CASE
    WHEN contest_id IS NOT NULL THEN 'contest'
    WHEN card IS NOT NULL THEN 'card'
    WHEN day IS NOT NULL THEN 'recap'
    ELSE 'old card'
END WHERE kind IS NULL;

ALTER TABLE places RENAME COLUMN recap_channel_id TO home_channel_id;

DROP INDEX shared_by_channel;
CREATE INDEX contests_by_channel ON contests (channel_id, kind);

-- The last board that a player was sent in a channel, and any that they have touched there since.
CREATE TABLE seen_boards (
    place_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,  -- 0 if it is not known
    game_id INTEGER NOT NULL,
    position INTEGER NOT NULL,  -- the player's latest is the highest
    newest_contest_id INTEGER NOT NULL DEFAULT 0,  -- when the board was sent, if it was
    PRIMARY KEY (place_id, player_id, channel_id, game_id)
) STRICT, WITHOUT ROWID;

-- Nobody knows where a player last had their current game. So that no live game takes a word that
-- is meant for it, it counts as seen in every channel that has one.
INSERT INTO seen_boards
SELECT members.place_id, members.player_id, channels.value, games.id, 1,
    coalesce((SELECT contest_id FROM games WHERE id = shared_game_id), 0)
FROM members JOIN games ON games.id = coalesce(pressed_game_id, started_game_id, current_game_id),
json_each((
    SELECT json_group_array(DISTINCT channel_id) FROM (
        SELECT coalesce((SELECT channel_id FROM contests WHERE id = games.contest_id), 0) AS channel_id
        UNION ALL SELECT channel_id FROM contests WHERE place_id = games.place_id
            AND closed_at IS NULL AND kind IN ('coop', 'nonstop', 'race')
            AND games.outcome IS NULL AND NOT games.shared
    )
)) AS channels;

ALTER TABLE members DROP COLUMN current_game_id;
ALTER TABLE members DROP COLUMN pressed_game_id;
ALTER TABLE members DROP COLUMN started_game_id;
ALTER TABLE members DROP COLUMN shared_game_id;

-- Format 1 stored English sentences, in the log and for Discord's errors. These become codes.
UPDATE mod_log SET
    arguments = CASE
        WHEN action LIKE 'set the time zone%' THEN json_object('zone', trim(substr(action, 22), '`'))
        WHEN action LIKE 'sent recaps%' THEN json_object('channel', 0 + substr(action, 18))
        WHEN action LIKE 'started season%' THEN json_object('season', 0 + substr(action, 16))
        WHEN action LIKE 'uploaded%' THEN json_object('count', 0 + replace(substr(action, 10), ',', ''))
        WHEN action LIKE '% game % of' THEN json_object(
            'mode', CASE
                WHEN action LIKE '%Cinco%' THEN 'cinco'
                WHEN action LIKE '%Greens%' THEN 'greens'
                WHEN action LIKE '%Endless%' THEN 'endless'
                ELSE 'wordle'
            END,
            'id', 0 + substr(action, instr(action, ' game ') + 6)
        )
        ELSE '{}'
    END,
    action = CASE
        WHEN action LIKE 'set the time zone%' THEN 'zone'
        WHEN action LIKE 'sent recaps%' THEN 'recaps on'
        WHEN action = 'turned recaps off' THEN 'recaps off'
        WHEN action LIKE 'turned the cheat code on%' THEN 'cheats on'
        WHEN action LIKE 'turned the cheat code off%' THEN 'cheats off'
        WHEN action LIKE 'started season%' THEN 'season'
        WHEN action LIKE 'uploaded%' THEN 'own words'
        WHEN action LIKE 'went back%' THEN 'our words'
        WHEN action LIKE 'voided%' THEN 'void'
        WHEN action LIKE 'restored%' THEN 'restore'
        WHEN action = 'excluded' THEN 'exclude'
        WHEN action = 'readmitted' THEN 'readmit'
        ELSE action
    END
WHERE arguments IS NULL;

UPDATE outbox_rejections SET cause = CASE
    WHEN cause LIKE '%no longer exists%' THEN 10003
    WHEN cause LIKE '%see the channel%' THEN 50001
    WHEN cause LIKE '%lack permission%' THEN 50013
    WHEN cause LIKE '%archived%' THEN 50083
    WHEN cause LIKE '%locked%' THEN 160005
    WHEN cause LIKE '%(error %' THEN 0 + substr(cause, instr(cause, '(error ') + 7)
    ELSE 503
END WHERE cause GLOB '*[^0-9]*';

-- Format 1 went through a server's own list in turn, so no win in such a daily is down to luck.
UPDATE games SET evidence = '[0,0,0]'
WHERE kind = 'daily' AND evidence IS NULL AND NOT coalesce(started_ranked, 0)
    AND word_list NOT IN ('answers', 'answers-2', 'classic');

-- A keyed hash of each player who has deleted their data, and when they last did.
CREATE TABLE deletions (digest TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- So that each server's corrections take their turn.
CREATE INDEX outbox_by_place ON outbox (priority, place_id);

-- A message that tells a contest's players some news. It is redrawn if one deletes their data.
ALTER TABLE posts ADD COLUMN notice_of INTEGER;
CREATE INDEX notices ON posts (notice_of) WHERE notice_of IS NOT NULL;
INSERT INTO posts (kind, place_id, channel_id, notice_of)
SELECT 'notice', contests.place_id, channel_id, contests.id
FROM outbox JOIN contests ON contests.id = subject_id WHERE outbox.kind = 'contest result';
UPDATE outbox SET kind = 'notice',
    subject_id = coalesce((SELECT id FROM posts WHERE notice_of = subject_id), -subject_id)
WHERE kind = 'contest result';

-- Whether players may have seen a daily's word in the time that a restored backup lacks.
ALTER TABLE puzzles ADD COLUMN spoiled INTEGER NOT NULL DEFAULT 0;

-- A day can be forgiven in just one daily. Days to come follow the words that were seen.
ALTER TABLE forgiven_days RENAME TO old_forgiven_days;
CREATE TABLE forgiven_days (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,  -- 0 for everyone
    day       INTEGER NOT NULL,
    mode      TEXT NOT NULL DEFAULT '',  -- empty for every daily
    cause     TEXT NOT NULL,
    PRIMARY KEY (place_id, player_id, day, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO forgiven_days
SELECT old.place_id, old.player_id, old.day, coalesce(planned.mode, ''), cause FROM old_forgiven_days AS old
LEFT JOIN planned_words AS planned ON planned.place_id = old.place_id AND planned.day = old.day
    AND cause = 'known word' AND old.day > julianday('now') - julianday('2025-12-31')
    AND word IN (SELECT word FROM seen_words WHERE place_id = old.place_id AND player_id = old.player_id);
DROP TABLE old_forgiven_days;

-- A duellist's rating just after that duel. Rating the duels again fills it in.
ALTER TABLE games ADD COLUMN rating INTEGER;
INSERT OR REPLACE INTO jobs (kind, place_id, subject_id, due_at, progress)
SELECT DISTINCT 'replay ratings', place_id, 0, 0, 0 FROM ratings;

-- The hidden channels that an admin says the ping's role doesn't open, with spaces between.
ALTER TABLE morning_pings ADD COLUMN confirmed_channels TEXT NOT NULL DEFAULT '';

-- The hash by which Discord serves a player's avatar.
ALTER TABLE members ADD COLUMN avatar TEXT;

-- Automatic notes are on unless a player turns them off.
ALTER TABLE preferences DROP COLUMN deduce;
ALTER TABLE preferences ADD COLUMN deduce INTEGER NOT NULL DEFAULT 1;

-- The skill in a game's review, once /stats has asked for it. It is -1 if the review has none.
ALTER TABLE games ADD COLUMN skill INTEGER;

CREATE TABLE riddles (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game_id   INTEGER NOT NULL,
    level     INTEGER NOT NULL,
    given     INTEGER NOT NULL,  -- how many of the game's moves were made for the player
    PRIMARY KEY (place_id, player_id, game_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE versus_games (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game_id   INTEGER NOT NULL,
    level     TEXT NOT NULL,
    moves     TEXT NOT NULL,  -- as JSON, all of the computer's. The last is the player's word.
    PRIMARY KEY (place_id, player_id, game_id)
) STRICT, WITHOUT ROWID;

-- The server whose board a player last had in their DM with the bot.
CREATE TABLE dm_places (player_id INTEGER PRIMARY KEY, place_id INTEGER NOT NULL) STRICT;

-- A place in which the bot can only answer, such as a group chat.
CREATE TABLE chats (
    place_id     INTEGER PRIMARY KEY,
    card_day     INTEGER NOT NULL DEFAULT 0,  -- the last day on which its card was called up
    previous_day INTEGER NOT NULL DEFAULT 0,  -- and the one before
    has_zone     INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Results of every game that is played elsewhere. A puzzle is numbered as Wordle's of its day is.
ALTER TABLE nyt_results RENAME TO reported_results;
ALTER TABLE reported_results RENAME COLUMN guesses TO score;
ALTER TABLE reported_results ADD COLUMN game TEXT NOT NULL DEFAULT 'nyt';
-- What a recorded score rests on. The Wordle app's recap overrules a paste.
ALTER TABLE reported_results ADD COLUMN pasted INTEGER;
ALTER TABLE reported_results ADD COLUMN recapped INTEGER;
UPDATE reported_results SET pasted = score WHERE import_id IS NULL;
DROP INDEX nyt_by_player;
DROP INDEX nyt_by_number;
DROP INDEX nyt_by_import;
CREATE UNIQUE INDEX reported_by_player ON reported_results (place_id, player_id, game, number);
CREATE INDEX reported_by_number ON reported_results (place_id, number, game, score, player_id, voided);
CREATE INDEX reported_by_import ON reported_results (import_id, player_id);

-- Each message that gives a result, so that an earlier one counts again if a later is edited away.
CREATE TABLE reported_pastes (
    place_id    INTEGER NOT NULL,
    player_id   INTEGER NOT NULL,
    game        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    hard        INTEGER NOT NULL,
    starts_line INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, game, number, message_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX pastes_by_message ON reported_pastes (message_id);

CREATE TABLE reported_duplicates (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    number    INTEGER NOT NULL,
    import_id INTEGER NOT NULL,  -- 0 if it was recorded from a message
    score     INTEGER NOT NULL,
    hard      INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, game, number, import_id)
) STRICT, WITHOUT ROWID;
INSERT INTO reported_duplicates
SELECT place_id, player_id, 'nyt', number, import_id, guesses, hard FROM nyt_duplicates;
DROP TABLE nyt_duplicates;
CREATE INDEX reported_duplicates_by_import ON reported_duplicates (import_id, player_id);

CREATE TABLE reported_totals (
    place_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    total     INTEGER NOT NULL,  -- of the scores
    best      INTEGER NOT NULL,  -- streak
    streak    INTEGER NOT NULL,  -- as of
    latest    INTEGER NOT NULL,
    PRIMARY KEY (place_id, game, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO reported_totals
SELECT place_id, 'nyt', player_id, played, wins, 7 * played - points, best, streak, latest FROM nyt_totals;
DROP TABLE nyt_totals;
CREATE INDEX reported_totals_by_player ON reported_totals (place_id, player_id);

CREATE TABLE reported_tallies (
    place_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    period    TEXT NOT NULL,  -- week or month
    first     INTEGER NOT NULL,  -- puzzle in it
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    total     INTEGER NOT NULL,
    PRIMARY KEY (place_id, game, period, first, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO reported_tallies
SELECT place_id, 'nyt', period, first, player_id, played, wins, 7 * played - points FROM nyt_tallies;
DROP TABLE nyt_tallies;
CREATE INDEX reported_tallies_by_player ON reported_tallies (place_id, player_id, game);

CREATE TABLE reported_games (
    place_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    is_off      INTEGER NOT NULL DEFAULT 0,
    passed_over INTEGER NOT NULL DEFAULT 0,  -- results that were posted, but not recorded
    PRIMARY KEY (place_id, game)
) STRICT, WITHOUT ROWID;

-- The first recaps of the Wordle app's current streak, by which all of them are dated, and its last.
CREATE TABLE app_recaps (
    place_id INTEGER NOT NULL,
    streak   INTEGER NOT NULL,
    puzzle   INTEGER NOT NULL,  -- going by its date
    sent     INTEGER NOT NULL,
    PRIMARY KEY (place_id, streak)
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO jobs (kind, place_id, subject_id, due_at, progress)
SELECT DISTINCT 'place day', place_id, number, 0, 0 FROM reported_results;

-- A channel that was being read begins again, since its pages have only Wordle's results.
UPDATE imports SET messages_read = 0 WHERE state = 'reading';
UPDATE jobs SET progress = 0 WHERE kind = 'read history';
DELETE FROM import_pages;
-- The words that a game's secret may still be exchanged for, with spaces between.
ALTER TABLE games ADD COLUMN alternatives TEXT;

-- A week is known by its Monday.
ALTER TABLE places ADD COLUMN has_specials INTEGER NOT NULL DEFAULT 1;
CREATE TABLE specials (
    place_id INTEGER NOT NULL,
    week     INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    mode     TEXT NOT NULL,
    deals    TEXT,  -- as JSON, each game's secret, given guesses and alternatives
    PRIMARY KEY (place_id, week)
) STRICT, WITHOUT ROWID;
CREATE TABLE special_games (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    week      INTEGER NOT NULL,
    part      INTEGER NOT NULL,
    game_id   INTEGER NOT NULL UNIQUE,
    given     INTEGER NOT NULL,  -- how many of the game's moves were made for the player
    PRIMARY KEY (place_id, player_id, week, part)
) STRICT, WITHOUT ROWID;
CREATE TABLE special_scores (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    week      INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    guesses   INTEGER NOT NULL,  -- in those wins
    score     INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, week)
) STRICT, WITHOUT ROWID;
CREATE INDEX special_board ON special_scores (place_id, week, score DESC, player_id, played, wins, guesses);

-- Each recent daily's players and their points, and how each player has done against those.
CREATE TABLE form_days (
    place_id INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    day      INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (place_id, mode, day)
) STRICT, WITHOUT ROWID;
CREATE TABLE form (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    lead      REAL NOT NULL,  -- in guesses a game
    score     REAL NOT NULL,
    PRIMARY KEY (place_id, player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX form_board ON form (place_id, mode, score DESC, player_id, played, wins, lead);
INSERT OR IGNORE INTO jobs (kind, place_id, subject_id, due_at, progress)
SELECT DISTINCT 'count form', place_id, 0, 0, 0 FROM puzzles;
-- The servers, chats and users that the host has blocked. Discord's ids never coincide.
CREATE TABLE blocks (id INTEGER PRIMARY KEY) STRICT;
-- A server's name, for the host's list.
ALTER TABLE places ADD COLUMN name TEXT NOT NULL DEFAULT '';
