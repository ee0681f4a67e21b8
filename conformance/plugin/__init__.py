"""The pytest side of the kit, which `pytest_llm_conformance.plugin` loads once a run needs it."""
