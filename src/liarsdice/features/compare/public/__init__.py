"""What other features may use."""
