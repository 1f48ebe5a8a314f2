"""A teacher's own PNG or JPEG picture, made small enough for a card."""

import io
from dataclasses import dataclass, field
from pathlib import Path

from clockwidget.core.errors import UserError

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
_LONGEST_SIDE = 640  # Pixels. It is sharp on a printed card, and quick on slow Wi-Fi.
# Only PNG and JPEG can be read. The others are listed so that "dog.gif" is an error, not card text.
_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".bmp", ".svg", ".tif", ".tiff")


@dataclass(frozen=True)
class OwnPicture:
    name: str  # The file's name, without its extension.
    width: int
    height: int
    jpeg: bytes = field(repr=False)

    @classmethod
    def read(cls, file: Path) -> "OwnPicture":
        from PIL import Image, ImageOps

        try:
            if file.stat().st_size > MAX_BYTES:
                raise UserError("file.too_large", limit=MAX_BYTES)
            with Image.open(file, formats=("PNG", "JPEG")) as opened:
                if opened.width * opened.height > MAX_PIXELS:
                    raise Image.DecompressionBombError
                opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
                upright = ImageOps.exif_transpose(opened).convert("RGBA")
        except UserError as error:
            cause = error
        except FileNotFoundError:
            cause = UserError("file.missing")
        except Image.DecompressionBombError:
            cause = UserError("picture.too_large", limit=MAX_PIXELS)
        except (OSError, SyntaxError, ValueError):
            cause = UserError("picture.unreadable")
        else:
            on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
            on_white.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=88)
            return cls(file.stem, *upright.size, jpeg.getvalue())
        raise UserError("file.in", file=file.name, cause=cause)


def names_a_picture(name: object) -> bool:
    return isinstance(name, str | Path) and str(name).strip().lower().endswith(_SUFFIXES)
