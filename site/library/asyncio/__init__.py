"""Pyodide and PyScript import this at every start. The game never awaits: see `loader.ask`."""
