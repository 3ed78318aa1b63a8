"""Seeded random calls to every routine, made from the installed headers alone."""
