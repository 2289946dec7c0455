"""Homework on any world: variants to set, and the checking and diagnosis of answers."""
