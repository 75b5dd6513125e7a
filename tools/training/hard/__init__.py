"""Training Hard against the tricks that do best against it."""
