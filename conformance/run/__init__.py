"""Running one case: from a decorated factory, through replay and the sandbox, to a result."""
