"""Pictures as phones make them, and mail that carries them."""

from io import BytesIO

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from support import clients

register_heif_opener()

PRIVATE = b"12 Acacia Avenue"


def photograph(colour="red", size=(400, 300), kind="JPEG", *, sideways=False):
    """Its left half has the colour. It says where it was taken, in every way that it can."""
    image, exif, file = Image.new("RGB", size, "white"), Image.Exif(), BytesIO()
    image.paste(colour, (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.ImageDescription] = PRIVATE.decode()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    exif[ExifTags.Base.Orientation] = 6 if sideways else 1
    image.save(file, kind, exif=exif.tobytes(), xmp=b"<x>%s</x>" % PRIVATE, comment=PRIVATE)
    return file.getvalue()


def attached(text, files, **headers):
    message = clients.plain(text, **headers)
    for name, data in files.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message


def inline(text, data, attributes=""):
    """As Outlook sends it, under a name of its own."""
    message = clients.plain(text, f'{clients.divs(text)}<img {attributes} src="cid:one@pc">')
    *_, page = message.iter_parts()
    page.add_related(
        data, "image", "png", cid="<one@pc>", filename="image001.png", disposition="inline"
    )
    return message
