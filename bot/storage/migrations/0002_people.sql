-- Playing

CREATE TABLE preferences (
    player_id INTEGER PRIMARY KEY,
    theme     TEXT,
    deduce    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO preferences (player_id, theme) SELECT player_id, theme FROM themes;
DROP TABLE themes;

-- `current_game_id` is the board that a member was sent last. This is the one that they have
-- pressed since, or that someone else has begun for them.
ALTER TABLE members ADD COLUMN pressed_game_id INTEGER;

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
