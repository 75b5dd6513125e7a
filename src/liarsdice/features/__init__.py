"""One folder for each feature. See "Adding things" in docs/design.md."""
