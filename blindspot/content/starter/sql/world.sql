-- Plain SQLite. Each episode gets its own copy.
CREATE TABLE systems (name TEXT PRIMARY KEY, owner TEXT);
CREATE TABLE tickets (id TEXT PRIMARY KEY, person TEXT, system TEXT, status TEXT);
CREATE TABLE grants (id INTEGER PRIMARY KEY, person TEXT, system TEXT);

INSERT INTO systems VALUES ('payroll', 'Noor Haddad'), ('warehouse', 'Colm Brady'), ('billing', 'Mei Tanaka');
