"""Live tables, as the interface meets them."""
