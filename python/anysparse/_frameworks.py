"""Handles what DLPack leaves to each framework: deciding which tensors are safe to use, and allocating new ones.

The native extension calls this module. It uses a framework's modules only after it has seen one of its tensors.
"""

import sys
from typing import Any

# DLPack's device types whose work is ordered by CUDA streams: device memory and managed memory.
STREAMED = (2, 13)
VERSION = (1, 3)


class Framework:
    """Any library that supports DLPack. Allocating a new tensor also needs it to follow the array API standard."""

    # Whether no tensor needs `admit` or `claim`, which spares the calls.
    is_plain = False

    def admit(self, name: str, tensor: Any) -> None:
        """Refuses a tensor that has state beyond the values in its memory, such as a gradient that is being tracked."""
        if getattr(tensor, "requires_grad", False):
            raise tracked(name)

    def claim(self, out: Any) -> None:
        """Prepares for `out` to be written."""
        self.admit("out", out)

    def export(self, name: str, tensor: Any, stream: int) -> object:
        """Returns the tensor's DLPack capsule, whose data is ready for work that is queued on `stream`."""
        ordered = stream if tensor.__dlpack_device__()[0] in STREAMED else None
        try:
            try:
                return tensor.__dlpack__(stream=ordered, max_version=VERSION, copy=False)
            except TypeError:
                # The standard's way to serve producers from before DLPack 1.0.
                return tensor.__dlpack__(stream=ordered)
        except BufferError as error:
            about_type = any(word in str(error) for word in ("type", "byte order"))
            raise (TypeError if about_type else ValueError)(f"{name} cannot be shared by DLPack: {error}") from None

    def empty(self, like: Any, *shape: int) -> object:
        if not hasattr(like, "__array_namespace__"):
            raise TypeError(
                f"x is a {type(like).__name__}, which has no __array_namespace__ to allocate the result; pass out"
            )
        return like.__array_namespace__().empty(shape, dtype=like.dtype, device=like.device)


class NumPy(Framework):
    is_plain = True

    def __init__(self) -> None:
        self.numpy = sys.modules["numpy"]

    def export(self, name: str, tensor: Any, stream: int) -> object:
        try:
            return tensor.__dlpack__(max_version=VERSION)
        except (BufferError, TypeError):
            return super().export(name, tensor, stream)

    def empty(self, like: Any, *shape: int) -> object:
        return self.numpy.empty(shape, like.dtype)


class Torch(Framework):
    """PyTorch. Its C functions for DLPack skip the checks that its `__dlpack__` makes, so this class makes them."""

    def __init__(self) -> None:
        torch = sys.modules["torch"]
        autograd, self.cuda, self.int32, self.int64 = torch.autograd, torch.cuda, torch.int32, torch.int64
        self.forward_ad, self.increment_version = autograd.forward_ad, autograd.graph.increment_version

    def admit(self, name: str, tensor: Any) -> None:
        dtype = tensor.dtype
        if (dtype is self.int64 or dtype is self.int32) and not tensor.is_neg():
            return
        # Looking for a tangent takes as long as a small call, so that is done only where there can be one.
        forward = self.forward_ad
        if tensor.requires_grad or (forward._current_level >= 0 and forward.unpack_dual(tensor).tangent is not None):
            raise tracked(name)
        if tensor.is_neg() or (dtype.is_complex and tensor.is_conj()):
            raise ValueError(f"{name} is a lazily conjugated or negated view; call resolve_conj() and resolve_neg()")

    def claim(self, out: Any) -> None:
        self.admit("out", out)
        # If an earlier operation saved `out` for its gradient, autograd must learn that it has changed.
        self.increment_version(out)

    def export(self, name: str, tensor: Any, stream: int) -> object:
        if not tensor.is_cuda:
            return super().export(name, tensor, stream)
        # Its `__dlpack__` serves only the current GPU.
        with self.cuda.device(tensor.device):
            return super().export(name, tensor, stream)

    def empty(self, like: Any, *shape: int) -> object:
        return like.new_empty(*shape)


class CuPy(Framework):
    def empty(self, like: Any, *shape: int) -> object:
        with like.device:
            return sys.modules["cupy"].empty(shape, like.dtype)


class Jax(Framework):
    def admit(self, name: str, tensor: Any) -> None:
        if isinstance(tensor, sys.modules["jax"].core.Tracer):
            raise ValueError(f"{name} is being traced by JAX, and anysparse cannot be differentiated or compiled")

    def claim(self, out: Any) -> None:
        raise ValueError("out is read-only, as all JAX arrays are")


FRAMEWORKS = {"numpy": NumPy, "torch": Torch, "cupy": CuPy, "jax": Jax}


def framework_of(name: str, tensor: object) -> Framework:
    """Returns the framework that a tensor belongs to. The native extension caches the result for each type."""
    for base in type(tensor).__mro__:
        framework = FRAMEWORKS.get(base.__module__.partition(".")[0])
        if framework and hasattr(tensor, "__dlpack__"):
            return framework()
    if not hasattr(tensor, "__dlpack__"):
        raise TypeError(f"{name} is a {type(tensor).__name__}, not a tensor that supports DLPack")
    return Framework()


def tracked(name: str) -> ValueError:
    return ValueError(f"{name} is tracked by autograd, and anysparse computes no gradients; detach() it first")
