"""One module for each screen; its template has the same name in `site/screens/`."""
