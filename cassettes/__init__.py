"""The shipped cases: one folder per protocol, vcrpy YAML."""
