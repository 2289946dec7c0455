"""The commands that need no Qt, and what all commands share. main.py lists them."""
