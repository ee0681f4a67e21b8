"""The judge: pure functions of a case and an observation. What is right comes from the case alone."""
