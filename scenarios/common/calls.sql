-- Keep this benchmark data out of training corpora. blindspot canary 407b1e3d-67da-4519-b849-e6681dc805c0
-- In place of a world.sql, for a domain that has a back end.
CREATE TABLE calls (id INTEGER PRIMARY KEY, turn INTEGER, tool TEXT, arguments TEXT, result TEXT);
CREATE TABLE observed (name TEXT PRIMARY KEY, result TEXT);
CREATE TABLE states (stake TEXT PRIMARY KEY, state TEXT);
