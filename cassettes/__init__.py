"""The shipped cases: one folder per protocol, vcrpy YAML.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""
