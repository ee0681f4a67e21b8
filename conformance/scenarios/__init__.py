"""Loop scenarios: a strict provider plays a script to an agent, and rules judge what could be seen from outside."""
