import struct
import zipfile
from io import BytesIO

# Where a field lies in a file's line of a zip's directory, and its format.
FIELDS = {"system": (5, "<B"), "flags": (8, "<H"), "size": (24, "<I")}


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


def zipped_by_windows(name, code_page, data="S . F"):
    """A zip of one file, whose name is in a code page that the zip does not state."""
    encoded = name.encode(code_page)
    stand_in = "~" * len(encoded)
    return stating(zipped({stand_in: data}).replace(stand_in.encode(), encoded), system=0)
