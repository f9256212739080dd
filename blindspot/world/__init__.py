"""One episode's database, files, tools and oracle."""
