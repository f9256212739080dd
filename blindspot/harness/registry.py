"""What Inspect imports."""
