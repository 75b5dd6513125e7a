"""The text of a file that a player has chosen."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE, utf_16_be_decode, utf_16_le_decode


def decoded(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows saves as "Unicode"."""
    if data.startswith(BOM_UTF16_LE) or data[1:2] == b"\0":
        return utf_16_le_decode(data, "ignore")[0]
    if data.startswith((BOM_UTF16_BE, b"\0")):
        return utf_16_be_decode(data, "ignore")[0]
    return data.decode("utf-8", "replace")
