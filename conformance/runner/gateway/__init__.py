"""Drives a gateway: the kit is both its client and its upstream."""
