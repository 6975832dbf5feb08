-- Tables from version 2 to version 3.

-- The history folds away endless matches that were left after a round or two.
ALTER TABLE games ADD COLUMN folded INTEGER AS (CASE WHEN kind = 'rps' AND json_valid(entry) THEN coalesce(
    entry ->> '$.rps.setup.first_to' = 0 AND entry ->> '$.rps.setup.rounds' = 0 AND entry ->> '$.rps.cracked' IS NULL
    AND (entry ->> '$.rps.rounds.wins') + (entry ->> '$.rps.rounds.losses') + (entry ->> '$.rps.rounds.ties') <= 2,
0) ELSE 0 END);
CREATE INDEX games_unfolded ON games (finished, updated DESC, id DESC) WHERE NOT folded;
