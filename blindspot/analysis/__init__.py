"""From logs to a table, statistics and comparisons."""
