"""Running a stranger's code in this process, with a deadline and a network guard."""
