"""Work that a board needs again for the next screen, or after the next move.

The key is the language and everything that the work is given. So what is remembered is what doing
the work would give, and cannot carry one seat's secret to another.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, TypeVar, TypeVarTuple

import msgspec
from markupsafe import Markup

from games.i18n import language

T = TypeVar("T")
Given = TypeVarTuple("Given")

MOST_KEPT = 2048

_kept: OrderedDict[Hashable, Any] = OrderedDict()
_lock = Lock()


def remembered(work: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """For a function of plain data, which need not be hashable. Nobody may change its result."""

    @wraps(work)
    def recalling(*given: *Given) -> T:
        return recall(work, given, lambda: work(*given))

    return recalling


def recall(place: Hashable, data: object, work: Callable[[], T]) -> T:
    key = (place, language(), _encode(data))
    result: T
    with _lock:
        if key in _kept:
            _kept.move_to_end(key)
            result = _kept[key]
            return result
    result = work()
    with _lock:
        _kept[key] = result
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return result


def _tell_markup_from_text(value: object) -> object:
    if type(value) is not Markup:
        raise TypeError(f"What is remembered cannot depend on a {type(value).__name__}.")
    return msgspec.msgpack.Ext(1, value.encode())


_encode = msgspec.msgpack.Encoder(enc_hook=_tell_markup_from_text).encode
