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
