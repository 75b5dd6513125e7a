"""The kit that every screen uses, and the table that several of them show. It has no DOM."""
