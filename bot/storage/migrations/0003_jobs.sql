-- Plain names

ALTER TABLE errands RENAME TO outbox;
ALTER TABLE outbox RENAME COLUMN lane TO queue;
DROP INDEX errands_in_order;
CREATE INDEX outbox_in_order ON outbox (priority, due_at);
ALTER TABLE refused_errands RENAME TO outbox_refusals;
ALTER TABLE members RENAME COLUMN begun_game_id TO started_game_id;
ALTER TABLE games RENAME COLUMN wagered TO started_ranked;
ALTER TABLE games RENAME COLUMN digest TO informative_guesses;
ALTER TABLE games RENAME COLUMN digested TO summarised_turns;
ALTER TABLE chores RENAME COLUMN cursor TO progress;
ALTER TABLE chores RENAME TO jobs;
