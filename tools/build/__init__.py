"""The steps that turn `src/liarsdice` and `site` into the static site."""
