"""Checks the package's use of streams, with small DLPack producers of CUDA memory. It needs two GPUs, or the stand-in.

Each array is filled by a copy that is still waiting on its producer's stream, so a call that skips an ordering reads
stale memory.
"""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, PYFUNCTYPE, byref, c_char_p, c_int, c_size_t, c_uint32, c_void_p, py_object
from types import SimpleNamespace

import anysparse
import numpy as np
import pytest

CUDA, LEGACY_STREAM, NON_BLOCKING = 2, 1, 1
driver = ctypes.CDLL("libcuda.so.1")
new_capsule = PYFUNCTYPE(py_object, c_void_p, c_char_p, c_void_p)(("PyCapsule_New", ctypes.pythonapi))


def cu(name, *arguments):
    assert getattr(driver, name)(*arguments) == 0, name


def made_by(name, *arguments):
    made = c_void_p()
    cu(name, byref(made), *arguments)
    return made


cu("cuInit", 0)
context = made_by("cuDevicePrimaryCtxRetain", 0)
cu("cuCtxSetCurrent", context)

MANAGED_TENSOR = np.dtype("u4,u4,u8,u8,u8, u8,i4,i4,i4,u1,u1,u2,u8,u8,u8")


class Array:
    """Speaks only the Python protocol."""

    stream = made_by("cuStreamCreate", NON_BLOCKING)

    def __init__(self, values):
        values = np.array(values)
        self.shape, self.dtype, self.device, self.asked = values.shape, values.dtype, 0, []
        self.size = c_size_t(values.nbytes)
        self.address, pinned = made_by("cuMemAlloc_v2", self.size), made_by("cuMemHostAlloc", self.size, 0)
        ctypes.memmove(pinned, values.ctypes.data, values.nbytes)
        cu("cuMemcpyAsync", self.address, pinned, self.size, self.stream)
        self.layout = np.array([values.shape, np.array(values.strides) // values.itemsize])
        dtype = ({"i": 0, "f": 2}[values.dtype.kind], 8 * values.itemsize, 1)
        tensor = (self.address.value, CUDA, 0, values.ndim, *dtype, *(row.ctypes.data for row in self.layout), 0)
        self.managed = np.array((1, 3, 0, 0, 0, *tensor), MANAGED_TENSOR)

    def __dlpack_device__(self):
        return CUDA, 0

    def __dlpack__(self, *, stream, max_version, copy):
        self.asked.append(stream)
        event = made_by("cuEventCreate", 0)
        cu("cuEventRecord", event, self.stream)
        cu("cuStreamWaitEvent", c_void_p(stream), event, 0)
        return new_capsule(self.managed.ctypes.data, b"dltensor_versioned", None)

    def __array_namespace__(self):
        return SimpleNamespace(empty=lambda shape, dtype, device: type(self)(np.full(shape, 77, dtype)))

    def read(self):
        """On a stream that waits for no other."""
        values, stream = np.empty(self.shape, self.dtype), made_by("cuStreamCreate", NON_BLOCKING)
        cu("cuMemcpyAsync", c_void_p(values.ctypes.data), self.address, self.size, stream)
        cu("cuStreamSynchronize", stream)
        return values.tolist()


@PYFUNCTYPE(c_int, py_object, POINTER(c_void_p))
def export(array, managed):
    managed[0] = array.managed.ctypes.data
    return 0


@CFUNCTYPE(c_int, c_uint32, c_int, POINTER(c_void_p))
def current_stream(device_type, device_id, stream):
    stream[0] = ExchangedArray.stream
    return 0


EXCHANGE_API = (c_void_p * 7)(
    3 << 32 | 1, 0, 0, ctypes.cast(export, c_void_p), 0, 0, ctypes.cast(current_stream, c_void_p)
)


class ExchangedArray(Array):
    """Has DLPack's C functions too, as PyTorch does."""

    stream = made_by("cuStreamCreate", NON_BLOCKING)
    __dlpack_c_exchange_api__ = new_capsule(EXCHANGE_API, b"dlpack_exchange_api", None)


@contextmanager
def on_device(device):
    cu("cuCtxPushCurrent_v2", made_by("cuDevicePrimaryCtxRetain", device))
    yield
    cu("cuCtxPopCurrent_v2", None)


def current_device():
    return made_by("cuCtxGetDevice").value or 0


class OlderTorchTensor(Array):
    """On the second GPU. It has no C functions for DLPack, and is exported only while its GPU is current."""

    __module__ = "torch"
    is_cuda, requires_grad = True, False

    def __init__(self, values):
        with on_device(1):
            self.stream = made_by("cuStreamCreate", NON_BLOCKING)
            super().__init__(values)
        self.device = self.managed["f7"] = 1
        self.dtype = SimpleNamespace(is_complex=False, dtype=self.dtype)

    def __dlpack__(self, **options):
        if current_device() != self.device:
            raise BufferError("the tensor is not on the current device")
        return super().__dlpack__(**options)

    def is_neg(self):
        return False


def check_older_torch():
    autograd = SimpleNamespace(
        forward_ad=SimpleNamespace(_current_level=-1), graph=SimpleNamespace(increment_version=id)
    )
    cuda = SimpleNamespace(device=on_device)
    sys.modules["torch"] = SimpleNamespace(autograd=autograd, cuda=cuda, int32=None, int64=None)
    x, index, out = map(OlderTorchTensor, ([1.0, 2], [1, 1, 0], [0.0, 0, 0]))
    anysparse.gather_rows(x, index, out=out)
    assert current_device() == 0
    with on_device(1):
        assert out.read() == [2, 2, 1]


def check_streams(x_type, index_type, x_asked, index_asked):
    x, index = x_type([[1.0, 2], [3, 4]]), index_type([1, 1, 0])
    out = anysparse.gather_rows(x, index)
    assert type(out) is x_type and out.read() == [[3, 4], [3, 4], [1, 2]]
    assert (x.asked, index.asked) == (x_asked, index_asked)
    assert anysparse.scatter_add(out, index_type([0, 0, 0]), out=x_type([[1.0, 1]])).read() == [[8, 11]]
    assert anysparse.aggregate(index_type([0, 0, 3]), index, x, x_type([1.0, 2, 3])).read() == [[0, 0], [12, 18]]


def check_own_error(bad):
    cu("cuCtxSetCurrent", context)
    x, index = Array([1.0, 2]), Array([0, bad])
    with pytest.raises(IndexError, match=rf"index\[1\] = {bad} is outside \[0, 2\)"):
        anysparse.gather_rows(x, index)
    assert anysparse.gather_rows(x, Array([1])).read() == [2]


check_streams(Array, Array, [LEGACY_STREAM], [LEGACY_STREAM])
check_streams(ExchangedArray, ExchangedArray, [], [])
check_streams(ExchangedArray, Array, [], [ExchangedArray.stream.value])
check_streams(Array, ExchangedArray, [LEGACY_STREAM], [LEGACY_STREAM])
check_older_torch()

# CuPy states a stride of -8 bytes so.
backwards = Array([1.0, 2, 3])
backwards.managed["f5"] += 16
backwards.layout[1] = (2**64 - 8) // 8
assert anysparse.gather_rows(backwards, Array([0, 2])).read() == [3, 1]

with ThreadPoolExecutor(4) as pool:
    list(pool.map(check_own_error, range(2, 40)))

with pytest.raises(ValueError, match="x is on cuda:0 but index is on the CPU"):
    anysparse.gather_rows(Array([1.0]), np.array([0]))
