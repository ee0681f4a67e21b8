"""Makes the README's picture from a report page: `python -m scripts.picture REPORT.html`."""

import sys
from pathlib import Path

from tests.browser import chromium

PICTURE = Path(__file__).parents[1] / "docs/images/matrix.png"

if __name__ == "__main__":
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.goto(Path(sys.argv[1]).resolve().as_uri())
        footer = page.locator("footer").bounding_box()
        page.screenshot(path=PICTURE, full_page=True, clip={"x": 0, "y": 0, "width": 1400, "height": footer["y"] - 8})
