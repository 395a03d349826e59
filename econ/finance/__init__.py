"""Contracts and markets that know nothing of any board."""
