"""Making cases from a live server, from a program's traffic, and from files. Every write goes through `folder`."""
