"""Arrays that end where their hipMalloc block does, at a page that cannot be touched."""

import ctypes as c
import mmap

from .interface import HIP

ROOM = 4 << 20
FENCE = b"\xa5" * 32
_ends = []


def block_end(number):
    """hipMalloc pads a block to a multiple of 8 KiB, so one that ends in the first half of that can be guarded."""
    size = ROOM + mmap.PAGESIZE
    while len(_ends) <= number:
        start = c.c_void_p()
        assert HIP.hipMalloc(c.byref(start), c.c_size_t(size)) == 0
        end = start.value + size
        assert c.CDLL(None).mprotect(c.c_void_p(end), c.c_size_t(mmap.PAGESIZE), 0) == 0
        _ends.append(end)
    return _ends[number]


class Array:
    def __init__(self, name, number, content, width, has_length=True):
        self.name, self.end, self.content, self.width = name, block_end(number), content, width
        # False for what a call cannot check, such as a result on the host.
        self.has_length = has_length

    def place(self):
        """Puts the content in memory, after a fence, and gives its address."""
        start = self.end - len(self.content)
        c.memmove(start - len(FENCE), FENCE, len(FENCE))
        c.memmove(start, self.content, len(self.content))
        return start

    def read(self):
        start = self.end - len(self.content)
        assert c.string_at(start - len(FENCE), len(FENCE)) == FENCE, f"a write before the start of {self.name}"
        return c.string_at(start, len(self.content))
