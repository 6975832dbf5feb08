-- Rows from version 2 to version 3. This may be run again, as it is on games salvaged from a damaged file.

-- Version 2 did not save a room's kind with its games. It had three kinds, which their games tell apart.
UPDATE games
SET entry = json_set(entry, '$.room', CASE
    WHEN kind = 'rps' THEN 'rps'
    WHEN entry ->> '$.guess.setup.mode' = 'friend' THEN 'duel'
    ELSE 'race'
END)
WHERE instr(entry, '"origin":"room"') AND CASE WHEN json_valid(entry) THEN entry ->> '$.room' IS NULL END;

-- Whoever has finished a game of guess the number is past their first.
INSERT OR REPLACE INTO settings (name, value)
SELECT 'had_first_game', 'true' WHERE EXISTS (SELECT * FROM games WHERE kind = 'guess' AND finished);
