"""The baseline: the failures and gaps that a team accepts for now."""
