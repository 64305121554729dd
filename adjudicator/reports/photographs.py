"""Making a player's photograph fit to publish: small, upright, and nothing but its pixels."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageOps, ImageStat, UnidentifiedImageError
from pillow_heif import register_heif_opener

from adjudicator.core.problems import Refusal

MOST_BYTES = 15 * 2**20
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 1200

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF")
_QUALITY = 75
_LIKENESS_SIZE = 24, 24
_MOST_DIFFERENCE = 3
"""Between a picture and a mail program's copy of it, on average, out of 255."""
_DAMAGED = "It is damaged. Attach it again."

register_heif_opener(thumbnails=False, depth_images=False)


def size_of(data: bytes) -> tuple[int, int]:
    """From its header alone. Raises Refusal if it is no picture, or is past a limit."""
    with _opened(data) as image:
        return image.size


def shrunk(data: bytes) -> bytes:
    """A JPEG file with no metadata. Raises Refusal."""
    file = BytesIO()
    _pixels(data, LONGEST_SIDE).save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()


def is_copy(data: bytes, originals: Iterable[bytes]) -> bool:
    """Whether it shows what one of them does, though a mail program has scaled or compressed it."""
    (width, height), likeness = size_of(data), _likeness(data)
    for original in originals:
        with suppress(Refusal):
            across, down = size_of(original)
            if abs(width * down - across * height) * 50 <= width * down:
                difference = ImageChops.difference(likeness, _likeness(original))
                if max(ImageStat.Stat(difference).mean) <= _MOST_DIFFERENCE:
                    return True
    return False


@lru_cache(maxsize=100)
def _likeness(data: bytes) -> Image.Image:
    return _pixels(data, 200).resize(_LIKENESS_SIZE)


def _opened(data: bytes) -> Image.Image:
    if len(data) > MOST_BYTES:
        raise Refusal(f"It is too large: the limit is {MOST_BYTES // 2**20} MB. Send it smaller.")
    too_large = f"It is too large: the limit is {MOST_PIXELS // 10**6} megapixels. Send it smaller."
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except UnidentifiedImageError:
        raise Refusal(
            "It is not a picture, or it is damaged. Send a JPEG, PNG, WebP or HEIC file."
        ) from None
    except Exception:  # Each decoder has errors of its own for a bad file.
        raise Refusal(_DAMAGED) from None
    if image.width * image.height > MOST_PIXELS:
        raise Refusal(too_large)
    return image


def _pixels(data: bytes, longest_side: int) -> Image.Image:
    """On a new white page, to which no metadata can cling."""
    with _opened(data) as image:
        try:
            with warnings.catch_warnings(action="ignore"):
                # A picture with a palette would be scaled by dropping pixels.
                scaled = image.convert("RGBA") if image.mode in ("1", "P") else image
                scaled.thumbnail((longest_side, longest_side))
                upright = ImageOps.exif_transpose(scaled).convert("RGBA")
        except Exception:
            raise Refusal(_DAMAGED) from None
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    return page
