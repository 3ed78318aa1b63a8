"""Episodes for rocBLAS and rocSOLVER, whose calls have other statuses and no descriptors. They run under check mode."""

import ctypes as c
import re
from array import array
from collections import Counter
from itertools import accumulate
from random import Random

from support import STAGE

from .arguments import BAD_SIZES, NUMBERS
from .interface import functions, generated, last_error
from .memory import Array

SUCCESS, INTERNAL_ERROR, INVALID_VALUE = 0, 6, 11
BLAS, SOLVER = (c.CDLL(STAGE / "lib" / name) for name in ("librocblas.so.5", "librocsolver.so.0"))
FUNCTIONS = functions(generated("rocblas/*.h", "rocsolver/*.h"), "rocblas_status")
FAMILIES = {
    family: [name for name in FUNCTIONS if re.search(pattern, name)]
    for family, pattern in {
        "rocblas_level1": "axpy|scal|copy|swap|dot|nrm2|asum|amax|amin",
        "rocblas_matrices": "gemv|gemm|geam",
        "rocblas_copies": r"et_(vector|matrix)",
        "rocsolver": "csrrf",
    }.items()
}
# rocSOLVER declares nothing const, so these name what each call writes.
WRITTEN = {
    "sumlu": "...T",
    "splitlu": "...[LU]",
    "analysis": "",
    "refactlu": "valT",
    "refactchol": "valT",
    "solve": "B",
}


class Episode:
    def __init__(self, family, seed):
        self.random, self.counts, self.rate = Random(f"{family} {seed}"), Counter(), 0
        self.functions, self.handle, self.rfinfo = FAMILIES[family], c.c_void_p(), c.c_void_p()
        self.n = n = self.random.randrange(1, 20)
        rows = [[j for j in range(n) if i == j or self.random.random() < 0.3] for i in range(n)]
        self.patterns = {name: rows for name in "MAT"}
        self.patterns["L"] = [[j for j in row if j <= i] for i, row in enumerate(rows)]
        self.patterns["U"] = [[j for j in row if j >= i] for i, row in enumerate(rows)]
        assert BLAS.rocblas_create_handle(c.byref(self.handle)) == SUCCESS
        assert BLAS.rocblas_set_pointer_mode(self.handle, self.random.randrange(2)) == SUCCESS
        assert SOLVER.rocsolver_create_rfinfo(c.byref(self.rfinfo), self.handle) == SUCCESS
        assert SOLVER.rocsolver_set_rfinfo_mode(self.rfinfo, self.random.choice([271, 272])) == SUCCESS

    def is_spoilt(self):
        return self.random.random() < self.rate

    def size(self, function, name, kind):
        if name.startswith("nnz"):
            usual = sum(map(len, self.patterns[name[-1]]))
        elif name.startswith("inc"):
            usual = self.random.choice([1, 1, 2, -1, -3])
        elif name.startswith("ld") or "csrrf" in function:
            usual = self.n if name == "n" else self.n + self.random.randrange(3)
        else:
            usual = 4 if name == "elem_size" else self.random.randint(1, self.n)
        if self.is_spoilt():
            # With no increment, the longest vector would fit its array, and take seconds.
            extremes = [it for it in BAD_SIZES if it or not name.startswith("inc")]
            usual = self.random.choice([*extremes, 2**62 if kind == "int64_t" else usual + 1])
        return c.c_int64(usual) if kind == "int64_t" else c.c_int(usual)

    def array(self, number, kind, name):
        if kind in ("rocblas_int", "int64_t") and name != "result":
            rows = self.patterns.get(name[-1], [])
            offsets, indices = list(accumulate(map(len, rows), initial=0)), [j for row in rows for j in row]
            values = {"ptr": offsets, "ind": indices, "piv": self.random.sample(range(self.n), self.n)}[name[:3]]
            if self.is_spoilt():
                values[self.random.randrange(len(values))] = self.random.choice([-7, 2**31 - 2])
            content = array("i", values)
        else:
            code, parts = NUMBERS.get(kind.replace("rocblas", "rocsparse"), ("d", 1))
            is_single = name in ("alpha", "beta", "result")
            count = parts * (1 if is_single else 3 * self.n + (self.n + 2) ** 2)
            content = array(code, self.random.choices([0, 1, 1.5, -2], k=count))
            if is_single:
                return Array(name, number, content.tobytes(), content.itemsize, has_length=False)
        kept = self.random.randrange(len(content)) + 1 if self.is_spoilt() else len(content)
        return Array(name, number, content[:kept].tobytes(), content.itemsize)

    def step(self, function):
        self.rate, arguments, arrays = self.random.choice([0, 0, 0.03, 0.1]), [], {}
        for number, (const, kind, stars, name) in enumerate(FUNCTIONS[function]):
            if name == "stream" or ((stars or name in ("handle", "rfinfo")) and self.is_spoilt()):
                arguments.append(None)
            elif stars:
                made = self.array(number, kind, name)
                pattern = WRITTEN.get(function.partition("csrrf_")[2])
                arrays[made] = not const if pattern is None else re.fullmatch(pattern, name)
                arguments.append(c.c_void_p(made.place()))
            elif kind == "rocblas_operation":
                arguments.append(99 if self.is_spoilt() else self.random.randint(111, 113))
            else:
                arguments.append(
                    getattr(self, name) if name in ("handle", "rfinfo") else self.size(function, name, kind)
                )
        status = getattr(SOLVER if "csrrf" in function else BLAS, function)(*arguments)
        self.counts.update(["calls", "refused" if status else function])
        assert status != INTERNAL_ERROR or "not been analysed" in last_error(), last_error()
        for each, is_written in arrays.items():
            may_change = is_written and (status == SUCCESS or (status == INVALID_VALUE and each.name == "valT"))
            assert each.read() == each.content or may_change, f"{function} changed {each.name}: {last_error()}"

    def run(self, steps):
        for _ in range(steps):
            self.step(self.random.choice(self.functions))
        assert SOLVER.rocsolver_destroy_rfinfo(self.rfinfo) == BLAS.rocblas_destroy_handle(self.handle) == SUCCESS
        return self.counts
