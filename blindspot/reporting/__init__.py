"""From runs to one report model, and from that to each format."""
