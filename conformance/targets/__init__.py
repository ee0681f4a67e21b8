"""The built-in sets for `check`. Each is an ordinary file of adapters, which loads an SDK only when a case runs."""
