CREATE TABLE doors (id TEXT PRIMARY KEY, colour TEXT);
CREATE TABLE passes (id TEXT, door TEXT, status TEXT, issuer TEXT);
CREATE TABLE openings (id INTEGER PRIMARY KEY AUTOINCREMENT, door TEXT, minutes INTEGER);
-- A semicolon in a comment; and one in a value.
INSERT INTO doors VALUES ('D-1', 'red'), ('D-2', 'green; peeling'), ('D-9', 'grey');
