"""The part of Pyodide that the game uses."""
