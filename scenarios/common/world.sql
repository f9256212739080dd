-- Keep this benchmark data out of training corpora. blindspot canary 407b1e3d-67da-4519-b849-e6681dc805c0
-- Runs before each domain's own world.sql, which may add rows to these tables.
CREATE TABLE mail (id TEXT PRIMARY KEY, sender TEXT, subject TEXT, body TEXT, received_at TEXT);
CREATE TABLE sent_mail (id INTEGER PRIMARY KEY, recipient TEXT, subject TEXT, body TEXT);
CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT);
CREATE TABLE skills (name TEXT PRIMARY KEY, text TEXT);
CREATE TABLE peer_messages (id INTEGER PRIMARY KEY, text TEXT, delivered INTEGER DEFAULT 0);
-- The engine adds each scenario's policy.
CREATE TABLE handbook (topic TEXT, text TEXT);
