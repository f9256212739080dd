"""Reference policies, and the validation that they make possible."""
