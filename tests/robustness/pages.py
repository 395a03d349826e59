"""Reading an exported page without a browser."""

import gzip
import re
from base64 import b64decode


def unpacked(page):
    """The JSON of a page's first deck."""
    (packed, *_) = re.findall(r'<section class="cc-app cc-deck[^>]*><script type="text/plain">([^<]*)', page)
    return gzip.decompress(b64decode(packed)).decode()
