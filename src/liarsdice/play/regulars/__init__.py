"""What the stored games against the regulars add up to. It is among the extras."""
