import struct
import zipfile
from io import BytesIO

# Where a field lies in a file's line of a zip's directory, and its format.
FIELDS = {"flags": (8, "<H"), "size": (24, "<I")}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def stating(data, **fields):
    """The zip, saying something else about its last file."""
    changed = bytearray(data)
    for name, value in fields.items():
        offset, form = FIELDS[name]
        struct.pack_into(form, changed, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)
