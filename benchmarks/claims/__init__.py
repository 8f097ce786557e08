"""Checks what a review says, on python-chess alone. It shares no code with Ferz."""
