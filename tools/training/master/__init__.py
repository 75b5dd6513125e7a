"""Training Master's two networks, and solving its end-games."""
