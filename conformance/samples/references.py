"""What rocSPARSE's C++ samples should print, worked out with dense arithmetic from the inputs in their source."""

import ctypes
import re
from collections.abc import Callable

import numpy as np

from conformance.fortran import references as shared
from conformance.fortran.references import Array

# The side of the grid, for the samples that take one and make a Laplacian.
SIDE = 4


class Inputs(shared.Inputs):
    """The constants of a C++ sample, under the names that its Fortran twin gives them. `suffix` chooses a matrix."""

    def __init__(self, source: str, suffix: str = "") -> None:
        self.source = re.sub(r"\bh(?=[a-z]sr_|[xyABC]\b)", "h_", re.sub("//.*", "", source)).replace("hx_", "h_x")
        self.suffix = suffix

    def array(self, name: str) -> Array:
        [listed] = re.findall(rf"\bh_{name}{self.suffix}\[[^]]*\]\s*=\s*{{(.*?)}};", self.source, re.DOTALL)
        numbers = np.array([int(number) for number in re.findall(r"(-?\d+)(?:\.0)?", listed)])
        return numbers[::2] + 1j * numbers[1::2] if "{" in listed else numbers

    def scalar(self, name: str) -> float:
        [number] = re.findall(rf"\b{name.lower()} *= *([\d.]+);", self.source)
        return float(number)

    def named(self, name: str) -> tuple[Array, Array]:
        return Inputs(self.source, f"_{name}").matrix()

    def update(self, product: Array, old: Array) -> Array:
        return np.asarray(self.scalar("alpha") * product + self.scalar("beta") * old)


def as_csr(values: Array, stored: Array) -> Array:
    """The number of entries, and the three arrays."""
    return np.concatenate([[stored.sum(), 0], stored.sum(axis=1).cumsum(), stored.nonzero()[1], values[stored]])


def scattered(given: Inputs) -> Array:
    x = np.zeros(len(given.array("y")))
    x[given.array("xind")] = given.array("xval")
    return x


def is_indexed(given: Inputs) -> Array:
    return np.isin(np.arange(len(given.array("y"))), given.array("xind"))


def gthr(given: Inputs, zeroes: bool = False) -> Array:
    y = given.array("y")
    return np.concatenate([y[given.array("xind")], np.where(is_indexed(given) & zeroes, 0, y)])


def roti(given: Inputs) -> Array:
    """Its Fortran twin's reference gives the new y."""
    x = given.scalar("c") * given.array("xval") + given.scalar("s") * given.array("y")[given.array("xind")]
    return np.concatenate([x, shared.roti(given)])


def bsrmv(given: Inputs) -> Array:
    return given.update(given.matrix(blocks_by_column=True)[0] @ given.array("x"), given.array("y"))


def gebsrmv(given: Inputs) -> Array:
    """The matrix is one column of blocks."""
    height, width = int(given.scalar("row_block_dim")), int(given.scalar("col_block_dim"))
    a = given.array("bsr_val").reshape(-1, width, height).swapaxes(1, 2).reshape(-1, width)
    return given.update(a @ given.array("x")[:width], given.array("y"))


def gemvi(given: Inputs) -> Array:
    y = given.array("y")
    return given.update(given.columns("A", len(y))[:, given.array("xind")] @ given.array("xval"), y)


def bsrsm(given: Inputs) -> Array:
    a, _ = given.matrix(blocks_by_column=True)
    return np.linalg.solve(np.tril(a), given.scalar("alpha") * given.columns("B", len(a))).T


def csrgeam(given: Inputs) -> Array:
    (a, in_a), (b, in_b) = given.named("A"), given.named("B")
    return as_csr(given.update(a, b), in_a | in_b)


def csrgemm(given: Inputs) -> Array:
    (a, in_a), (b, in_b) = given.named("A"), given.named("B")
    return as_csr(given.scalar("alpha") * a @ b, in_a @ in_b)


def spgemm(given: Inputs) -> Array:
    (a, in_a), (b, in_b), (d, in_d) = given.named("A"), given.named("B"), given.named("D")
    return np.concatenate([d.shape, as_csr(given.update(a @ b, d), in_a @ in_b | in_d)])


def gpsv(given: Inputs) -> Array:
    """The sample assigns each entry by itself, as `diagonal[batch_stride * row + batch] = value`."""
    size, count = int(given.scalar("m")), int(given.scalar("batch_count"))
    a, b = np.zeros((count, size, size + 4)), np.zeros((count, size, 1))
    for name, row, batch, value in re.findall(r"(\w+)\[batch_stride \* (\d) \+ (\d)\] *= (\d+);", given.source):
        if name == "B":
            b[int(batch), int(row)] = int(value)
        else:
            a[int(batch), int(row), int(row) + ["ds", "dl", "d", "du", "dw"].index(name)] = int(value)
    return np.linalg.solve(a[:, :, 2:-2], b)


def laplacian() -> tuple[Array, Array]:
    """The nine-point stencil, and the vector that the samples draw with the C library's `rand`."""
    libc = ctypes.CDLL(None)
    libc.srand(1)
    near = np.eye(SIDE, k=-1) + np.eye(SIDE) + np.eye(SIDE, k=1)
    return 9 * np.eye(SIDE**2) - np.kron(near, near), np.array([libc.rand() for _ in range(SIDE**2)]) / (2**31 - 1)


def csrmv(_: Inputs) -> Array:
    """It prints the product with two decimals."""
    a, x = laplacian()
    return np.round(a @ x, 2)


def csritsv(given: Inputs) -> Array:
    """The residuals of Jacobi's iteration, until one is within the sample's tolerance."""
    [tolerance] = re.findall(r"tol\[1\] *= {(.*)}", given.source)
    a, x = laplacian()
    y, history = np.zeros_like(x), []
    while (largest := abs(residual := x - np.tril(a) @ y).max()) > float(tolerance):
        history.append(largest)
        y += residual / np.diag(a)
    return np.array(history)


# The results that each sample prints, in order. The other samples print only versions, sizes and times.
PRINTED: dict[str, Callable[[Inputs], Array]] = {
    **{each.__name__: each for each in (gthr, bsrmv, gebsrmv, gemvi, bsrsm, csrgeam, csrgemm, spgemm, gpsv, csritsv)},
    **{name: shared.PRINTED[name] for name in ("bsrmm", "bsrsv", "csrsm", "dotci", "gemmi")},
    "axpyi": lambda given: given.array("y") + given.scalar("alpha") * scattered(given),
    "csrmm": shared.bsrmm,
    "csrmv": csrmv,
    "csrmv_managed": csrmv,
    "doti": lambda given: np.array([given.array("y") @ scattered(given)]),
    "gthrz": lambda given: gthr(given, zeroes=True),
    "roti": roti,
    "sctr": lambda given: np.where(is_indexed(given), scattered(given), given.array("y")),
}
