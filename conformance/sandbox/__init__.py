"""Running a stranger's code: a deadline, a network guard, and an environment without the user's keys."""
