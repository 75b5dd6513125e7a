"""The league's screens."""
