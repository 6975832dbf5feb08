-- From version 1 to version 2, which also adds events and fields that version 1 would refuse or drop.
CREATE INDEX games_rated ON games (id) WHERE instr(entry, '"rating"');

-- The least that the reader has read of the player, in percent, over a finished match of 20 rounds or more.
WITH scores (losses, rounds) AS (
    SELECT entry ->> '$.rps.rounds.losses', (SELECT sum(value) FROM json_each(entry, '$.rps.rounds'))
    FROM games
    WHERE kind = 'rps' AND finished
      AND CASE WHEN json_valid(entry) THEN entry ->> '$.origin' = 'dealt' AND entry ->> '$.rps.setup.opponent' = 'reader' END
)
UPDATE totals
SET total = json_patch(total, json_object('least_read', (SELECT min((200 * losses + rounds) / (2 * rounds)) FROM scores WHERE rounds >= 20)))
WHERE kind = 'rps' AND rules = 'reader' AND json_valid(total);

-- Drawn duels, which version 1 counted only as not won.
UPDATE totals
SET total = json_set(total, '$.draws', draws)
FROM (
    SELECT json_set(entry -> '$.guess.setup', '$.remind', 0) AS setup, count(*) AS draws
    FROM games
    WHERE kind = 'guess' AND instr(entry, '"drawn"')
      AND CASE WHEN json_valid(entry) THEN entry ->> '$.origin' = 'dealt' AND NOT entry ->> '$.guess.assisted' END
    GROUP BY 1
)
WHERE kind = 'guess' AND rules = setup AND json_valid(total);
