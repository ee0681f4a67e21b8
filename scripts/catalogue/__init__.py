"""Writes the near-copies among the shipped cases, and the protocol pages. Run it as `python -m scripts.catalogue`."""
