"""What AMD's Fortran samples should print, worked out with dense arithmetic from the inputs in their source."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Inputs:
    """The constants that a sample assigns to its variables."""

    def __init__(self, source: str) -> None:
        self.source = re.sub(r"!.*", "", source)

    def array(self, name: str) -> Array:
        [listed] = re.findall(rf"^ *h_{name} *= *\(/(.*?)/\)", self.source, re.MULTILINE | re.DOTALL)
        numbers = np.array([int(number) for number in re.findall(r"-?\d+", listed)])
        return numbers[::2] + 1j * numbers[1::2] if "cmplx" in listed else numbers

    def scalar(self, name: str) -> float:
        [number] = re.findall(rf"^ *{name} *= *([\d.]+) *$", self.source, re.MULTILINE)
        # A literal has single precision, whatever it is assigned to.
        return float(np.float32(number))

    def columns(self, name: str, rows: int) -> Array:
        return self.array(name).reshape(-1, rows).T

    def matrix(self, blocks_by_column: bool = False) -> tuple[Array, Array]:
        """The sample's CSR or BSR matrix, and which of its entries are stored."""
        form = "bsr" if "h_bsr_val" in self.source else "csr"
        offsets, columns, values = (self.array(f"{form}_{part}") for part in ("row_ptr", "col_ind", "val"))
        side = round((len(values) / len(columns)) ** 0.5)
        rows = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
        blocks = values.reshape(-1, side, side)
        dense = np.full((len(offsets) - 1, side, columns.max() + 1, side), np.nan)
        dense[rows, :, columns, :] = blocks.swapaxes(1, 2) if blocks_by_column else blocks
        flat = dense.reshape(len(dense) * side, -1)
        return np.nan_to_num(flat), ~np.isnan(flat)


def ilu0(matrix: Array, stored: Array) -> Array:
    factors = matrix.copy()
    for k in range(len(factors)):
        factors[k + 1 :, k] /= factors[k, k]
        factors[k + 1 :, k + 1 :] -= np.outer(factors[k + 1 :, k], factors[k, k + 1 :])
        factors *= stored
    return factors


def ic0(matrix: Array, stored: Array) -> Array:
    """The factor replaces the lower triangle. For a symmetric matrix, it is ILU0's L times the root of its diagonal."""
    factors = ilu0(np.tril(matrix) + np.tril(matrix, -1).T, stored)
    lower = (np.tril(factors, -1) + np.eye(len(matrix))) * np.sqrt(np.diag(factors))
    return np.asarray(lower + np.triu(matrix, 1))


def lower_blocks(matrix: Array, side: float) -> Array:
    """Row by row, the entries up to the end of the diagonal block."""
    block = np.arange(len(matrix)) // side
    return np.asarray(matrix[block[:, None] >= block])


def bsrmm(given: Inputs) -> Array:
    a, _ = given.matrix()
    product = a @ given.columns("B", a.shape[1])
    return np.asarray(given.scalar("alpha") * product + given.scalar("beta") * given.columns("C", len(a)))


def gemmi(given: Inputs) -> Array:
    (b, _), rows = given.matrix(), int(given.scalar("M"))
    product = given.columns("A", rows) @ b.T
    return np.asarray(given.scalar("alpha") * product + given.scalar("beta") * given.columns("C", rows))


def csrsv(given: Inputs) -> Array:
    return np.linalg.solve(np.tril(given.matrix()[0]), given.scalar("alpha") * given.array("x"))


def bsrsv(given: Inputs) -> Array:
    """The sample asks for a unit diagonal."""
    a, _ = given.matrix(blocks_by_column=True)
    return np.linalg.solve(np.tril(a, -1) + np.eye(len(a)), given.scalar("alpha") * given.array("x"))


def csrsm(given: Inputs) -> Array:
    a, _ = given.matrix()
    return np.linalg.solve(np.tril(a), given.scalar("alpha") * given.columns("B", len(a))).T


def gtsv(given: Inputs) -> Array:
    a = np.diag(given.array("dl")[1:], -1) + np.diag(given.array("d")) + np.diag(given.array("du")[:-1], 1)
    return np.linalg.solve(a, given.columns("B", len(a))).T


def dotci(given: Inputs) -> Array:
    dot = np.vdot(given.array("xval"), given.array("y")[given.array("xind")])
    return np.array([dot.real, dot.imag])


def roti(given: Inputs) -> Array:
    """Only y, which the sample prints last."""
    y, at = given.array("y").astype(float), given.array("xind")
    y[at] = given.scalar("c") * y[at] - given.scalar("s") * given.array("xval")
    return y


# The numbers with a decimal point that each sample prints, in order. hipSPARSE's samples have the same names plus a 2.
PRINTED: dict[str, Callable[[Inputs], Array]] = {
    **{reference.__name__: reference for reference in (bsrmm, gemmi, csrsv, bsrsv, csrsm, gtsv, dotci, roti)},
    "csrilu0": lambda given: ilu0(*given.matrix()),
    "csric0": lambda given: lower_blocks(ic0(*given.matrix()), 1),
    "bsrilu0": lambda given: lower_blocks(ilu0(*given.matrix()), given.scalar("block_dim")),
    "bsric0": lambda given: lower_blocks(ic0(*given.matrix()), given.scalar("block_dim")),
}
