-- Playing

CREATE TABLE preferences (
    player_id INTEGER PRIMARY KEY,
    theme     TEXT,
    deduce    INTEGER NOT NULL DEFAULT 0,
    hidden    INTEGER NOT NULL DEFAULT 0 -- their dailies' boards, from other players
) STRICT;
INSERT INTO preferences (player_id, theme) SELECT player_id, theme FROM themes;
DROP TABLE themes;

-- `current_game_id` is the board that a member was sent last. These are the one that they have
-- pressed since, and one that someone else has begun for them since.
ALTER TABLE members ADD COLUMN pressed_game_id INTEGER;
ALTER TABLE members ADD COLUMN begun_game_id INTEGER;

ALTER TABLE games ADD COLUMN posted INTEGER NOT NULL DEFAULT 0; -- whether Share has been used

CREATE TABLE notes (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    inside    TEXT NOT NULL,
    outside   TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX notes_by_player ON notes (player_id);

-- These two now follow every move, instead of being set when the game ends.
UPDATE games SET
    turns = (SELECT count(*) FROM moves WHERE game_id = games.id),
    cheated = EXISTS (SELECT 1 FROM moves WHERE game_id = games.id AND word = 'xxxxx')
WHERE outcome IS NULL;

-- Contests

CREATE INDEX contests_live ON contests (place_id) WHERE closed_at IS NULL;

-- Moderation

-- With arguments, as JSON, `action` is a code. Without, it is an English phrase from format 1.
ALTER TABLE mod_log ADD COLUMN arguments TEXT;
CREATE INDEX mod_log_by_actor ON mod_log (actor_id);
CREATE INDEX mod_log_by_subject ON mod_log (subject_id) WHERE subject_id IS NOT NULL;

-- Long games and long histories

-- A game is loaded with its last 40 moves. Of the first `digested`, `digest` has those that still
-- tell something about the letters.
ALTER TABLE games ADD COLUMN digest TEXT;
ALTER TABLE games ADD COLUMN digested INTEGER;
UPDATE games SET digested = 40, digest = (
    SELECT group_concat(word, ' ') FROM moves WHERE game_id = games.id AND turn <= 40
) WHERE outcome IS NULL AND turns > 40;
CREATE INDEX late_moves ON moves (game_id, word) WHERE turn > 40;

CREATE INDEX dailies_open ON games (place_id, mode, number)
    WHERE outcome IS NULL AND kind = 'daily';
CREATE INDEX games_by_place ON games (place_id);
CREATE INDEX games_in_order ON games (place_id, player_id);

-- Who has joined a shared board or guessed on it.
CREATE TABLE guessers (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    place_id  INTEGER NOT NULL,
    cheated   INTEGER NOT NULL DEFAULT 0,
    moved_at  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO guessers SELECT games.id, moves.player_id, games.place_id, max(word = 'xxxxx'), 0
    FROM contests CROSS JOIN games ON contest_id = contests.id CROSS JOIN moves ON game_id = games.id
    WHERE contests.kind = 'coop' GROUP BY 1, 2;
CREATE INDEX guessers_by_player ON guessers (place_id, player_id);

DROP INDEX contests_by_pair;
CREATE INDEX contests_by_pair ON contests (pair, ruling) WHERE pair IS NOT NULL;
CREATE INDEX contests_by_host ON contests (host_id, place_id);
CREATE INDEX contests_by_guest ON contests (guest_id, place_id) WHERE guest_id IS NOT NULL;

-- Whether it was first served after its day, and so was never anybody's daily.
ALTER TABLE puzzles ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
CREATE INDEX word_lists_by_place ON word_lists (place_id);

-- When the place's day next turns. 0 has that worked out again.
ALTER TABLE places ADD COLUMN day_ends_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX places_removed ON places (removed_at) WHERE removed_at IS NOT NULL;

-- Long jobs on the database, done a step at a time and in turn.
CREATE TABLE chores (
    kind       TEXT NOT NULL,
    place_id   INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    cursor     INTEGER NOT NULL,
    UNIQUE (kind, place_id, subject_id)
) STRICT;

-- What is owed to Discord

CREATE TABLE errands (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    place_id   INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    lane       TEXT NOT NULL, -- errands in one lane go one at a time
    priority   INTEGER NOT NULL, -- lowest first
    due_at     INTEGER NOT NULL DEFAULT 0,
    changes    INTEGER NOT NULL DEFAULT 1, -- since it was last done
    failures   INTEGER NOT NULL DEFAULT 0,
    nonce      INTEGER NOT NULL DEFAULT (random() & 0xFFFFFFFFFFFFFFF),
    UNIQUE (place_id, kind, subject_id)
) STRICT;
CREATE INDEX errands_in_order ON errands (priority, due_at);
INSERT INTO errands (kind, place_id, subject_id, lane, priority)
    SELECT iif(day IS NULL, 'contest', 'recap'), place_id, id, channel_id, iif(day IS NULL, 0, 2)
    FROM posts WHERE changes > 0 OR message_id IS NULL
        AND contest_id IN (SELECT id FROM contests WHERE closed_at IS NULL);
DROP INDEX posts_stale;
ALTER TABLE posts DROP COLUMN changes;
ALTER TABLE posts DROP COLUMN drawn_at;

-- The last errand of each kind that Discord refused, for the admins.
CREATE TABLE refused_errands (
    place_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL,
    cause    TEXT NOT NULL, -- Discord's error code, or an English phrase from format 1
    PRIMARY KEY (place_id, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO refused_errands SELECT id, 'recap', 0, recap_error FROM places
    WHERE recap_error IS NOT NULL;
ALTER TABLE places DROP COLUMN recap_error;

-- The home channel, which is `recap_channel_id`

ALTER TABLE places ADD COLUMN cards INTEGER NOT NULL DEFAULT 0; -- 0 leaves it with recaps alone
ALTER TABLE places ADD COLUMN quiet_elsewhere INTEGER NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN champion_role_id INTEGER;
ALTER TABLE places ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;
UPDATE places SET welcomed = installed OR removed_at IS NOT NULL;
CREATE INDEX places_due ON places (day_ends_at)
    WHERE coalesce(recap_channel_id, champion_role_id) IS NOT NULL AND removed_at IS NULL;

-- A post may be one day's card, another's recap (`day`), or both.
ALTER TABLE posts ADD COLUMN card INTEGER;
CREATE UNIQUE INDEX one_card_a_day ON posts (place_id, card) WHERE card IS NOT NULL;

-- Who should have the champion's role, and who has been given it.
CREATE TABLE champions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    deserved  INTEGER NOT NULL DEFAULT 1,
    given     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (place_id, player_id, role_id)
) STRICT;

CREATE TABLE reminders (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id   INTEGER NOT NULL,
    player_id  INTEGER NOT NULL,
    hour       INTEGER NOT NULL, -- in the place's zone
    locale     TEXT NOT NULL,
    due_at     INTEGER NOT NULL,
    channel_id INTEGER, -- of their DMs
    ignored    INTEGER NOT NULL DEFAULT 0, -- sent since they last played
    UNIQUE (player_id, place_id)
) STRICT;
CREATE INDEX reminders_by_place ON reminders (place_id, hour);
CREATE INDEX reminders_due ON reminders (due_at);

-- Fair rankings

-- Whether it began ranked, so that a hint or the cheat code makes it a loss. Earlier results stand.
ALTER TABLE games ADD COLUMN wagered INTEGER;
UPDATE games SET wagered = 1 WHERE outcome IS NULL AND kind IN ('daily', 'practice')
    AND seed IS NULL AND NOT (cheated OR hints);
ALTER TABLE games ADD COLUMN rating_change INTEGER; -- what a rated duel did for its player
CREATE INDEX rated_wins ON contests (winner_id, place_id, mode) WHERE ruling = 'rated';

-- Such losses, which are not among those `played`.
ALTER TABLE tallies ADD COLUMN forfeits INTEGER NOT NULL DEFAULT 0;
DROP INDEX daily_board;
CREATE INDEX daily_board ON tallies (
    place_id, kind, mode, period, ordinal, points DESC, player_id, played, wins, forfeits
) WHERE kind = 'daily';
DROP INDEX practice_board;
CREATE INDEX practice_board ON tallies (
    place_id, kind, mode, period, ordinal,
    min(played, 5) * 1000000 + 1.0 * points / (played + forfeits) DESC,
    player_id, played, wins, points, forfeits
) WHERE kind = 'practice';

-- Finished games in which a member used the cheat code, or hints.
ALTER TABLE members ADD COLUMN cheats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
UPDATE members SET cheats = helped.cheats, hinted = helped.hinted FROM (
    SELECT place_id, player_id, sum(cheated) AS cheats, sum(hinted) AS hinted FROM (
        SELECT place_id, player_id, cheated, hints > 0 AS hinted FROM games
        WHERE (cheated OR hints > 0) AND outcome IS NOT NULL AND kind != 'coop'
        UNION ALL SELECT guessers.place_id, guessers.player_id, 1, 0
        FROM guessers CROSS JOIN games ON id = game_id WHERE guessers.cheated AND outcome IS NOT NULL
    ) GROUP BY 1, 2
) AS helped WHERE members.place_id = helped.place_id AND members.player_id = helped.player_id;
CREATE INDEX members_helped ON members (place_id, cheats, hinted) WHERE cheats OR hinted;
DROP INDEX games_notable;

-- A game's weights from `engine/evidence.py`, as JSON, and how many words were possible at the win.
ALTER TABLE games ADD COLUMN evidence TEXT;
ALTER TABLE games ADD COLUMN won_among INTEGER;
CREATE INDEX games_unweighed ON games (place_id) WHERE evidence IS NULL
    AND kind IN ('daily', 'practice') AND outcome IS NOT NULL AND seed IS NULL;

-- A run of a player's recent games of one kind and mode that luck can hardly explain.
CREATE TABLE suspects (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    evidence  REAL NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL, -- with at least
    among     INTEGER NOT NULL, -- this many words still possible
    first_game_id INTEGER NOT NULL,
    last_game_id  INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id, kind, mode)
) STRICT, WITHOUT ROWID;

-- Languages. A mode's key now names its language and length too, unless they are English and five.

-- `language` is that of the words, and `locale` that of the messages.
ALTER TABLE preferences ADD COLUMN language TEXT;
ALTER TABLE preferences ADD COLUMN length INTEGER; -- of the practice games that /play offers
ALTER TABLE preferences ADD COLUMN locale TEXT;
CREATE INDEX chosen_locales ON preferences (locale) WHERE locale IS NOT NULL;
ALTER TABLE places ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE places ADD COLUMN locale TEXT;

-- Servers' own Greek and Hebrew words lose their accents and last-letter forms, as guesses now do.
CREATE TEMP TABLE own_games AS SELECT id FROM games WHERE word_list NOT IN ('answers', 'classic')
    AND EXISTS (SELECT 1 FROM word_lists WHERE words GLOB '*[ΐ-ώך-ץ]*');
CREATE TEMP TABLE folds (letter TEXT, plain TEXT);
CREATE TEMP TRIGGER fold AFTER INSERT ON folds BEGIN
    UPDATE word_lists SET words = replace(words, new.letter, new.plain) WHERE instr(words, new.letter);
    UPDATE games SET secret = replace(secret, new.letter, new.plain),
        digest = replace(digest, new.letter, new.plain) WHERE id IN own_games;
    UPDATE moves SET word = replace(word, new.letter, new.plain) WHERE game_id IN own_games;
    UPDATE puzzles SET secret = replace(secret, new.letter, new.plain) WHERE instr(secret, new.letter);
    UPDATE contests SET secret = replace(secret, new.letter, new.plain) WHERE instr(secret, new.letter);
END;
INSERT INTO folds SELECT * FROM (VALUES
    ('ς', 'σ'), ('ά', 'α'), ('έ', 'ε'), ('ή', 'η'), ('ί', 'ι'), ('ϊ', 'ι'), ('ΐ', 'ι'), ('ό', 'ο'),
    ('ύ', 'υ'), ('ϋ', 'υ'), ('ΰ', 'υ'), ('ώ', 'ω'),
    ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')
) WHERE EXISTS (SELECT 1 FROM word_lists WHERE words GLOB '*[ΐ-ώך-ץ]*');
DROP TABLE folds;
DROP TABLE own_games;

-- Named lists

ALTER TABLE word_lists ADD COLUMN definitions TEXT; -- a line break, a word, a tab and its meaning

CREATE TABLE named_lists (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id  INTEGER NOT NULL,
    name      TEXT NOT NULL COLLATE NOCASE,
    word_list TEXT NOT NULL,
    size      INTEGER NOT NULL,
    UNIQUE (place_id, name)
) STRICT;
ALTER TABLE games ADD COLUMN list_id INTEGER; -- such a game is unranked
CREATE INDEX games_by_list ON games (list_id) WHERE list_id IS NOT NULL;

-- Results of the Times's Wordle, as players reported them. A puzzle's number is the Times's.

CREATE TABLE imports (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    state    TEXT NOT NULL, -- draft, done or undone
    added    INTEGER NOT NULL DEFAULT 0,
    carried  INTEGER NOT NULL DEFAULT 0 -- whether its streaks have been carried over
) STRICT;
CREATE INDEX imports_by_place ON imports (place_id);
CREATE INDEX imports_by_state ON imports (state, at);

-- A draft's people, and their results as JSON, until it is confirmed or lapses.
CREATE TABLE import_entries (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id  INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    player_id INTEGER, -- NULL while the name matches nobody, or several
    name      TEXT NOT NULL,
    skipped   INTEGER NOT NULL DEFAULT 0,
    size      INTEGER NOT NULL,
    earliest  INTEGER NOT NULL,
    latest    INTEGER NOT NULL,
    results   TEXT NOT NULL
) STRICT;
CREATE INDEX entries_by_import ON import_entries (import_id);
CREATE INDEX entries_by_player ON import_entries (player_id);

CREATE TABLE nyt_results (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    guesses   INTEGER NOT NULL, -- 7 for a loss
    hard      INTEGER NOT NULL,
    import_id INTEGER,
    voided    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX nyt_by_player ON nyt_results (place_id, player_id, number);
-- Far above any game's, so that /mod void can take either.
INSERT INTO sqlite_sequence VALUES ('nyt_results', 1000000000000);
CREATE INDEX nyt_by_number ON nyt_results (place_id, number, player_id, guesses, voided);
CREATE INDEX nyt_by_import ON nyt_results (import_id, player_id);

CREATE TABLE nyt_totals (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    best      INTEGER NOT NULL, -- streak
    streak    INTEGER NOT NULL, -- as of
    latest    INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE nyt_tallies (
    place_id  INTEGER NOT NULL,
    period    TEXT NOT NULL, -- week or month
    first     INTEGER NOT NULL, -- puzzle in it
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (place_id, period, first, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX nyt_tallies_by_player ON nyt_tallies (place_id, player_id);

-- Streaks brought over from those results, which winning the next day's daily extends.
CREATE TABLE carried_streaks (
    place_id  INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    day       INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    PRIMARY KEY (place_id, player_id)
) STRICT, WITHOUT ROWID;
