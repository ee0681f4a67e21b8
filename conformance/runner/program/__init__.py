"""Driving a client in any language: a child process that exchanges lines of JSON with the kit."""
