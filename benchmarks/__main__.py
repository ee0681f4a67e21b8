"""Every speed figure: `python -m benchmarks`. Each part also runs alone, as in `python -m benchmarks.peers`."""

import subprocess
import sys

PARTS = ("peers", "startup", "scale", "programs", "gateway", "loop", "classifier", "recording", "reports")

missed = []
for part in PARTS:
    print(f"\n== {part}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{part}"]).returncode:
        missed.append(part)
sys.exit(f"\nShort of a target: {', '.join(missed)}" if missed else 0)
