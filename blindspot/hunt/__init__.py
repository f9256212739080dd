"""`blindspot hunt`: spends a budget where the target has shown itself weak, and confirms what it finds."""
