-- Version 2 did not save a room's kind with its games. It had three kinds, which their games tell apart.
UPDATE games
SET entry = json_set(entry, '$.room', CASE
    WHEN kind = 'rps' THEN 'rps'
    WHEN entry ->> '$.guess.setup.mode' = 'friend' THEN 'duel'
    ELSE 'race'
END)
WHERE instr(entry, '"origin":"room"') AND CASE WHEN json_valid(entry) THEN entry ->> '$.room' IS NULL END;
