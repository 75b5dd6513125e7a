"""Training, solving and measuring Master. See docs/master.md."""
