-- From version 1 to version 2. A class's lessons are the reports that it owns.
CREATE TABLE classes (
    id    TEXT PRIMARY KEY,
    class TEXT NOT NULL -- JSON: its name, its pupils and its latest lesson
) STRICT, WITHOUT ROWID;

-- Host codes open nothing any more.
DELETE FROM owners WHERE owner GLOB 'code *';
