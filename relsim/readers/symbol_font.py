"""The Symbol font, whose codes Word and some PDFs store in place of the characters that they show."""

_LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_GREEK = "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
_SIGNS = {
    **dict(zip(_LATIN.encode(), _GREEK, strict=True)),
    **dict(zip(b"\x22\x24\x2d\x40\xa2\xa3\xa5\xab\xac\xad\xae\xaf\xb0\xb1\xb2\xb3", "∀∃−≅′≤∞↔←↑→↓°±″≥", strict=True)),
    **dict(zip(b"\xb4\xb5\xb6\xb7\xb8\xb9\xba\xbb\xbc\xc6\xc7\xc8\xcc\xce\xcf\xd1", "×∝∂•÷≠≡≈…∅∩∪⊂∈∉∇", strict=True)),
    **dict(zip(b"\xd2\xd3\xd4\xd5\xd6\xd7\xd8\xdb\xdc\xde\xe2\xe3\xe4\xe5\xf2", "®©™∏√⋅¬⇔⇐⇒®©™∑∫", strict=True)),
}
# For str.translate. The same codes also stand in the private use area.
PRIVATE_SYMBOLS = {0xF000 + code: _SIGNS.get(code, chr(code)) for code in [*range(0x20, 0x7F), *_SIGNS]}
SYMBOLS = _SIGNS | PRIVATE_SYMBOLS
