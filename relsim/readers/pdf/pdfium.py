"""What PDFium knows of a page: its words with their places and fonts, and what is drawn beside them.

pypdfium2 checks the arguments of each call, which costs more than the call. So its C functions are called directly.
"""

import ctypes
import re
from collections.abc import Iterator
from ctypes import c_int, c_size_t
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

_BOLD_NAME = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|^cm(ss)?bx|^cmb\d|^(sf|ec)(bx|sx)")
_ITALIC_NAME = re.compile(r"(?i)ital|obli|slant|-\w*it$|^cm(ti|sl)|^(sf|ec)(ti|sl)")
_CODE_NAME = re.compile(
    r"(?i)mono(?!type)|courier|consol|menlo|typewriter|code(?!x)|^(cm(sl|i)?|sf|ec|tx|t1x)tt|nimbusmon|cursor"
)
# TeX's bitmap fonts name no characters, and keep their ligatures, quotes and dashes where ASCII has controls.
_TEX_CHARACTERS = dict(zip("\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f\x10\x11\x15\x16", "ﬀﬁﬃﬄﬀﬁﬂﬃﬄ“”–—", strict=True))
_TEX_CODE = re.compile(f"[{''.join(_TEX_CHARACTERS)}](?:(?=[A-Za-z])|(?<=[a-z.,].))")
_MAX_FORM_DEPTH = 4
_DARK = 80  # Of 255.


def _direct(name: str, *arguments: Any, gives: Any = c_int) -> Any:
    return ctypes.cast(getattr(raw, name), ctypes.PYFUNCTYPE(gives, *arguments))


_unicode = _direct("FPDFText_GetUnicode", c_size_t, c_int)
_is_unmapped = _direct("FPDFText_HasUnicodeMapError", c_size_t, c_int)
_object_of = _direct("FPDFText_GetTextObject", c_size_t, c_int, gives=c_size_t)
_box = _direct("FPDFText_GetLooseCharBox", c_size_t, c_int, c_size_t)
_matrix = _direct("FPDFText_GetMatrix", c_size_t, c_int, c_size_t)
_origin = _direct("FPDFText_GetCharOrigin", c_size_t, c_int, c_size_t, c_size_t)
_font_size = _direct("FPDFText_GetFontSize", c_size_t, c_int, gives=ctypes.c_double)
_font_of = _direct("FPDFTextObj_GetFont", c_size_t, gives=c_size_t)
_render_mode = _direct("FPDFTextObj_GetTextRenderMode", c_size_t)
_font_name = _direct("FPDFFont_GetBaseFontName", c_size_t, ctypes.c_char_p, c_size_t, gives=c_size_t)
_count_objects = _direct("FPDFPage_CountObjects", c_size_t)
_page_object = _direct("FPDFPage_GetObject", c_size_t, c_int, gives=c_size_t)
_count_form_objects = _direct("FPDFFormObj_CountObjects", c_size_t)
_form_object = _direct("FPDFFormObj_GetObject", c_size_t, ctypes.c_ulong, gives=c_size_t)
_type_of = _direct("FPDFPageObj_GetType", c_size_t)
_bounds = _direct("FPDFPageObj_GetBounds", *[c_size_t] * 5)
_fill_colour = _direct("FPDFPageObj_GetFillColor", *[c_size_t] * 5)
_draw_mode = _direct("FPDFPath_GetDrawMode", *[c_size_t] * 3)
_count_segments = _direct("FPDFPath_CountSegments", c_size_t)


class Font(NamedTuple):
    is_bold: bool
    is_italic: bool
    is_code: bool


class Words(NamedTuple):
    """Runs of characters with no space and no change of font, in the order in which they are drawn."""

    text: str  # Of the page.
    starts: np.ndarray
    ends: np.ndarray
    boxes: np.ndarray  # Left, bottom, right, top.
    origins: np.ndarray  # A point on the baseline.
    directions: np.ndarray  # Of the baseline, as a vector.
    sizes: np.ndarray
    fonts: np.ndarray  # Rows of Font.
    objects: np.ndarray
    is_invisible: np.ndarray
    is_unmapped: np.ndarray  # The font does not say which characters its shapes are.


def _address(handle: Any) -> int:
    return ctypes.cast(handle.raw, ctypes.c_void_p).value or 0


def _filled(function: Any, rows: int, columns: int, dtype: Any, *arguments: Any, pointers: int = 1) -> np.ndarray:
    """The rows that a C function writes, through one pointer or through one for each column."""
    out = np.zeros((rows, columns), dtype)
    start, step = out.ctypes.data, out.itemsize * columns
    places = [range(start + at * out.itemsize, start + rows * step, step) for at in range(pointers)]
    list(map(function, *arguments, *places))
    return out


def _codes(text_page: Any) -> np.ndarray:
    count = max(text_page.count_chars(), 0)
    codes = np.zeros(2 * count + 1, np.uint16)
    # The whole text comes in one call, but without the characters that PDFium takes for controls.
    if raw.FPDFText_GetText(text_page, 0, count, codes.ctypes.data_as(ctypes.POINTER(ctypes.c_ushort))) == count + 1:
        return np.where(codes[:count] == 0xFFFE, 2, codes[:count]).astype(np.int64)
    return np.fromiter(map(_unicode, repeat(_address(text_page)), range(count)), np.int64, count)


def _runs(is_letter: np.ndarray, is_like_next: np.ndarray | bool) -> tuple[np.ndarray, np.ndarray]:
    """The first and the last index of each."""
    goes_on = is_letter[1:] & is_letter[:-1] & is_like_next
    is_first, is_last = is_letter.copy(), is_letter.copy()
    is_first[1:] &= ~goes_on
    is_last[:-1] &= ~goes_on
    return np.flatnonzero(is_first), np.flatnonzero(is_last)


def _objects(handle: int, is_letter: np.ndarray) -> np.ndarray:
    """The text object of each letter. Only a word whose ends differ is asked about letter by letter."""

    def of(indices: np.ndarray) -> np.ndarray:
        return np.fromiter(map(_object_of, repeat(handle), indices.tolist()), np.uint64, len(indices))

    starts, ends = _runs(is_letter, True)
    first, letters = of(starts), np.flatnonzero(is_letter)
    objects = np.zeros(len(is_letter), np.uint64)
    objects[letters] = np.repeat(first, ends + 1 - starts)
    mixed = letters[np.repeat(first != of(ends), ends + 1 - starts)]
    objects[mixed] = of(mixed)
    return objects


def read_words(text_page: Any) -> Words | None:
    handle, codes = _address(text_page), _codes(text_page)
    is_letter = (codes != 32) & (codes != 13) & (codes != 10) & (codes != 9) & (codes != 160)
    objects = _objects(handle, is_letter)
    if not (is_letter := is_letter & (objects != 0)).any():
        return None
    starts, ends = _runs(is_letter, objects[1:] == objects[:-1])
    first, last = (_filled(_box, len(at), 4, np.float32, repeat(handle), at.tolist()) for at in (starts, ends))
    boxes = np.c_[np.minimum(first, last)[:, [0, 3]], np.maximum(first, last)[:, [2, 1]]]
    # A text object has one font and one baseline.
    is_new = np.r_[True, objects[starts][1:] != objects[starts][:-1]]
    samples, of_word = starts[is_new].tolist(), np.cumsum(is_new) - 1
    matrices = _filled(_matrix, len(samples), 6, np.float32, repeat(handle), samples)
    origins = _filled(_origin, len(samples), 2, np.float64, repeat(handle), samples, pointers=2)
    nominal = np.array(list(map(_font_size, repeat(handle), samples)))
    handles = list(map(_font_of, objects[samples].tolist()))
    fonts = {font: _font(font) for font in set(handles)}
    # PDFium writes a hyphen at a line's end as U+0002.
    codes = np.where(codes == 2, ord("-"), np.where((codes < 0) | (codes > 0x10FFFF), 0xFFFD, codes))
    return Words(
        _TEX_CODE.sub(_tex_character, codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")),
        starts,
        ends + 1,
        boxes.astype(np.float64),
        origins[of_word],
        (matrices[:, :2] * np.sign(nominal)[:, None])[of_word],
        (np.abs(nominal) * np.hypot(matrices[:, 2] * (matrices[:, 1] != 0), matrices[:, 3]))[of_word],
        np.array([fonts[font] for font in handles])[of_word],
        objects[starts],
        (np.array(list(map(_render_mode, objects[samples].tolist()))) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)[of_word],
        (np.array(list(map(_is_unmapped, repeat(handle), samples))) == 1)[of_word],
    )


def _tex_character(code: re.Match[str]) -> str:
    return _TEX_CHARACTERS[code[0]]


def _font(handle: int) -> Font:
    buffer = ctypes.create_string_buffer(256)
    _font_name(handle, buffer, len(buffer))
    return _font_named(buffer.value.decode("latin-1").rpartition("+")[2])


@lru_cache(maxsize=1024)
def _font_named(name: str) -> Font:
    return Font(*(bool(pattern.search(name)) for pattern in (_BOLD_NAME, _ITALIC_NAME, _CODE_NAME)))


class Drawings(NamedTuple):
    """Boxes, as those of Words."""

    paths: np.ndarray
    is_black_box: np.ndarray
    pictures: np.ndarray


def read_drawings(page: Any) -> Drawings:
    handle = _address(page)
    objects = np.array(list(map(_page_object, repeat(handle), range(_count_objects(handle)))), np.uint64)
    types = np.array(list(map(_type_of, objects.tolist())))
    paths = objects[types == raw.FPDF_PAGEOBJ_PATH].tolist()
    forms = [form for form in objects[types == raw.FPDF_PAGEOBJ_FORM].tolist() if _holds_picture(form)]
    pictures = objects[types == raw.FPDF_PAGEOBJ_IMAGE].tolist() + forms
    boxes = _filled(_bounds, len(paths), 4, np.float32, paths, pointers=4)
    is_black_box = (boxes[:, 2:] - boxes[:, :2]).min(axis=1) > 5
    large = [path for path, is_large in zip(paths, is_black_box, strict=True) if is_large]
    is_filled = _filled(_draw_mode, len(large), 2, np.int32, large, pointers=2)[:, 0] > 0
    is_black_box[is_black_box] = is_filled & are_dark(large) & (np.array(list(map(_count_segments, large))) <= 5)
    struck = _strikes(page)
    boxes, is_black_box = np.r_[boxes, struck], np.r_[is_black_box, np.zeros(len(struck), bool)]
    return Drawings(boxes, is_black_box, _filled(_bounds, len(pictures), 4, np.float32, pictures, pointers=4))


def _annotations(page: Any, subtype: int) -> Iterator[Any]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) == subtype:
            yield annotation
        raw.FPDFPage_CloseAnnot(annotation)


def _strikes(page: Any) -> np.ndarray:
    """The lines that a reviewer's annotations draw through words."""
    boxes, corners = [], raw.FS_QUADPOINTSF()
    for annotation in _annotations(page, raw.FPDF_ANNOT_STRIKEOUT):
        for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, index, corners)
            xs, y = (corners.x1, corners.x2, corners.x3), (corners.y1 + corners.y2 + corners.y3 + corners.y4) / 4
            boxes.append((min(xs), y, max(xs), y))
    return np.array(boxes, np.float32).reshape(-1, 4)


def fill_in_form(page: Any) -> bool:
    """Make the values of a form's fields part of the page, which must then be loaded again. Says if it has any."""
    has_fields = bool(list(_annotations(page, raw.FPDF_ANNOT_WIDGET)))
    return has_fields and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS


def are_dark(objects: list[int]) -> np.ndarray:
    colours = _filled(_fill_colour, len(objects), 4, np.uint32, objects, pointers=4)
    return (colours[:, :3] < _DARK).all(axis=1) & (colours[:, 3] > 200)


def _holds_picture(form: int, depth: int = 0) -> bool:
    inner = [_form_object(form, at) for at in range(min(_count_form_objects(form), 20))]
    return any(
        kind == raw.FPDF_PAGEOBJ_IMAGE
        or (kind == raw.FPDF_PAGEOBJ_FORM and depth < _MAX_FORM_DEPTH and _holds_picture(each, depth + 1))
        for each, kind in zip(inner, map(_type_of, inner), strict=True)
    )
