"""Arguments that describe one random square matrix, chosen by each parameter's type and name. Some are spoilt."""

import ctypes as c
import re
from array import array
from collections import namedtuple
from itertools import accumulate

from .interface import ENUMS, FUNCTIONS, INPUTS, letter
from .memory import Array

# An array as one call uses it.
Use = namedtuple("Use", "array written holds_indices")
# An object that `rocsparse_create_KIND` makes from `arguments`, and that is kept while they stay the same.
Object = namedtuple("Object", "kind name arguments")
Tensor = namedtuple("Tensor", "data code bits shape strides")
# Stands for a place in which a call may leave an error.
ERROR = object()

DATA_TYPES = {"s": 151, "d": 152, "c": 154, "z": 155}
HALF_TYPES = (150, 168)
# A number's code for `array`, and how many of them make an element.
NUMBERS = {
    "float": ("f", 1),
    "double": ("d", 1),
    "rocsparse_float_complex": ("f", 2),
    "rocsparse_double_complex": ("d", 2),
}
SINGLE_VALUES = re.compile(
    r"alpha|beta|[cs]|result|threshold|boost_.*|host_tol|tolerance|fraction_to_color|.*buffer_size.*|position|ncolors"
    r"|nnzb?(_C|_total.*)?|.sr_nnz.*|ell_width|.*iter|data_status|version|pointer_mode"
)
BAD_SIZES = (-(2**31), -1, 0, 1, 2**31 - 1)


class Complex32(c.Structure):
    _fields_ = (("x", c.c_float), ("y", c.c_float))


class Complex64(c.Structure):
    _fields_ = (("x", c.c_double), ("y", c.c_double))


BY_VALUE = dict(zip(NUMBERS, (c.c_float, c.c_double, Complex32, Complex64), strict=True))


class Arguments:
    def __init__(self, random, function):
        self.random, self.rate, self.arrays, self.chosen, self.stage = random, 0, {}, {}, 0
        self.letter = letter(function) or random.choice("sdcz")
        self.numbers = list(NUMBERS.values())["sdcz".index(self.letter)]
        self.base, self.wide = random.randrange(2), random.random() < 0.3
        self.n = n = random.randrange(60, 120) if random.random() < 0.03 else random.randrange(1, 20)
        self.widest_block = random.choice([1, 2, 3, 5, 9]) if n < 12 else random.choice([1, 1, 2])
        self.batches, self.padding = random.choice([1, 2, 3, 17]), random.choice([0, 0, 3])
        density, diagonal = random.choice([0.05, 0.2, 0.5, 1]), random.choice([1, 1, 1, 0.5])
        self.rows = [[j for j in range(n) if random.random() < (diagonal if i == j else density)] for i in range(n)]
        self.nnz, self.width = sum(map(len, self.rows)), max(map(len, self.rows))
        self.side = n * self.widest_block + self.padding
        self.stride = max(self.side, self.nnz, self.batches)
        self.slice_size = min(n, random.choice([1, 3, 8, 16]))
        self.slices = [
            self.slots(self.rows[i : i + self.slice_size], self.slice_size) for i in range(0, n, self.slice_size)
        ]
        # Descriptors of floats may call them 16-bit values instead, except for the result of a product.
        self.half = random.choice([None, *HALF_TYPES]) if self.letter == "s" else None
        self.results = ("y", "mat_C") if re.search("spm[vm]", function) else ()

    def slots(self, rows, height):
        """The indices of ELL, with empty rows up to `height`."""
        rows = rows + [[]] * (height - len(rows))
        return [row[k] if k < len(row) else -1 - self.base for k in range(max(map(len, rows))) for row in rows]

    def is_spoilt(self):
        return self.random.random() < self.rate

    def choose(self, name, options):
        """The same choice in every call, so that their stages fit together."""
        if name not in self.chosen:
            self.chosen[name] = self.random.choice(options)
        return self.chosen[name]

    def size(self, name):
        if name == "nnz_C" and name in self.arrays:
            usual = array("i", self.arrays[name].content)[0]
        elif "nnz" in name:
            usual = self.nnz
        elif name.startswith("sell_"):
            usual = self.slice_size if "slice" in name else sum(map(len, self.slices))
        elif "dim" in name:
            usual = self.choose(name, [self.widest_block, *range(1, self.widest_block + 1)])
        elif "stride" in name:
            usual = self.stride
        elif name.startswith("ld"):
            usual = self.side
        else:
            usual = self.width if "width" in name else self.batches if "count" in name else self.n
        return self.random.choice([*BAD_SIZES, usual - 1, usual + 1, 2 * usual]) if self.is_spoilt() else usual

    def enum(self, kind, name):
        values = ENUMS[kind]
        if self.is_spoilt():
            return self.random.choice([*values, -1, 99])
        if kind.endswith("stage"):
            return values[self.stage % len(values)]
        if self.half and name.startswith("data_type ") and name.split()[1] not in self.results:
            return self.half
        if kind.endswith("input"):
            return self.random.choice(values)
        fixed = {"index_base": self.base, "indextype": 2 + self.wide, "datatype": DATA_TYPES[self.letter]}
        return fixed.get(kind.removeprefix("rocsparse_"), self.choose(name, [values[0]] * len(values) + values))

    def indices(self, name):
        rows, n = self.rows, self.n
        if "nnz_per" in name:
            return [len(row) for row in rows]
        if "end_ptr" in name or "ptr" in name:
            found = list(accumulate(map(len, rows), initial=0))["end_ptr" in name :]
            found = range(n) if "mask" in name else found
        elif "sell_slice" in name:
            found = list(accumulate(map(len, self.slices), initial=0))
        elif "sell_" in name:
            found = [j for each in self.slices for j in each]
        elif "ell_" in name:
            found = self.slots(rows, n)
        elif "coo_row" in name or name.endswith("coo_ind"):
            found = [x for i, row in enumerate(rows) for j in row for x in ((i,) if "row" in name else (i, j))]
        elif name in ("p", "q", "coloring", "reordering"):
            found = self.random.sample(range(n), n)
        else:
            found = range(self.nnz) if name == "perm" else [j for row in rows for j in row]
        return [index + self.base for index in found]

    def content(self, kind, name, is_result):
        """An array's first content, its element's width, and whether a call can know its length."""
        if kind in NUMBERS or (kind == "void" and not re.search("buffer|ptr|offsets|ind|^p$", name)):
            code, parts = NUMBERS.get(kind, self.numbers)
            is_single = SINGLE_VALUES.fullmatch(name)
            pool = array(code, [self.random.choice([0, 1, 1.5, -2, 9]) for _ in range(61 * parts)]).tobytes()
            width, count = len(pool) // 61, max(self.side**2, self.batches * self.stride, 61)
            count = count if not is_single else 1 if kind in NUMBERS else 16 // width
            has_length = not is_single and name not in ("host_history", "data")
            return (pool * (count // 61 + 1))[: count * width], width, has_length
        if kind in ("void", "char") and re.search("buffer|rev", name):
            return bytes(1 << 14 if self.n < 20 else 1 << 20), 8, kind == "void"
        code = "q" if kind in ("size_t", "int64_t", "pointer") or (kind == "void" and self.wide) else "i"
        if kind not in ("void", "rocsparse_int") or SINGLE_VALUES.fullmatch(name):
            return array(code, [5]).tobytes(), 0, False
        values = self.indices(name)
        values += [self.base] * (max(self.side**2 + 1 if is_result else 1, len(values)) - len(values))
        return array(code, values).tobytes(), array(code).itemsize, True

    def array(self, kind, name, written, is_result=None):
        """`is_result` is false for indices that are read first."""
        is_result = written if is_result is None else is_result
        key = re.sub("(nnz_per).*", r"\1", name) if kind == "rocsparse_int" else f"{kind} {name}"
        if key not in self.arrays:
            self.arrays[key] = Array(name, len(self.arrays), *self.content(kind, name, is_result))
        holds_indices = not is_result and re.search("ptr|offsets|ind|^p$", name) and "ell_col" not in name
        return None if self.is_spoilt() else Use(self.arrays[key], written, bool(holds_indices))

    def descriptor(self, function, parameter):
        kind, name = re.sub("rocsparse_(const_)?", "", parameter.kind), parameter.name
        written = "const" not in parameter.kind
        is_result = written and kind == "spmat_descr" and "sddmm" not in function
        if kind == "spmat_descr":
            others = ["coo", "coo", "csc", "coo_aos", "bsr", "ell", "bell"] + ["sell"] * (7 if "v2" in function else 1)
            kind = self.choose(name, ["csr"] * (70 if "spgeam" in function else 7) + others) + "_descr"
        arguments = []
        for each in FUNCTIONS[f"rocsparse_create_{kind}"][1:]:
            if each.kind == "void":
                arguments.append(self.array("void", f"{name} {each.name}", written, is_result))
            elif each.name in ("source", "target"):
                arguments.append(self.descriptor(function, each))
            else:
                arguments.append(self.draw(function, each._replace(name=f"{each.name} {name}")))
        return Object(kind, name, tuple(arguments))

    def tensor(self, name):
        holds_indices = "ind" in name
        data = self.array("void" if holds_indices else "double", f"tensor {name}", name == "out")
        rows = self.size("nnz" if name in ("index", "indices", "src", "edge_values") else "n") + (name == "indptr")
        rows = (
            self.nnz if name == "out" and "tensor x" in str(self.arrays) and "indptr" not in str(self.arrays) else rows
        )
        shape = [rows] if holds_indices or name == "edge_values" else [rows, self.size("dim")]
        strides = [self.random.choice([0, 1, 7, 2**62]) for _ in shape] if self.is_spoilt() else None
        code, bits = (0, 32 << self.wide) if holds_indices else (2, self.choose("bits", [16, 32, 64]))
        return Tensor(data, self.random.randrange(8) if self.is_spoilt() else code, bits, shape, strides)

    def input(self, family, number):
        """The `data` and `data_size_in_bytes` that set one of a descriptor's inputs."""
        name = INPUTS[family][number % len(INPUTS[family])]
        if name in ("scalar_alpha", "scalar_beta"):
            data, size = self.array("void", name.removeprefix("scalar_"), False), 8
        elif kind := re.search("alg|operation|datatype|analysis_policy", name):
            value = self.enum(f"rocsparse_{family}_alg" if name == "alg" else f"rocsparse_{kind[0]}", name)
            data, size = c.byref(c.c_int(value)), 4
        else:
            data, size = c.byref(c.c_bool(True)), 1
        return data, c.c_size_t(self.random.choice([0, 2, 16]) if self.is_spoilt() else size)

    def draw(self, function, parameter):
        const, kind, stars, name = parameter
        if kind == "anysparse_tensor":
            return None if self.is_spoilt() else self.tensor(name)
        if kind == "rocsparse_error":
            return self.random.choice([None, ERROR])
        if stars:
            is_input = "sort" in function and name != "perm"
            written = not const or stars == "**"
            return self.array("pointer" if stars == "**" else kind, name, written, written and not is_input)
        if kind in ENUMS:
            return self.enum(kind, name)
        if re.search("descr|info|hyb", kind):
            return None if self.is_spoilt() else self.descriptor(function, parameter)
        if kind in BY_VALUE:
            return BY_VALUE[kind](self.random.choice([-1, 101, float("nan")]) if self.is_spoilt() else 1)
        if kind == "size_t":
            stated = {"data_size": 4, "data_size_in_bytes": 8}
            return c.c_size_t(stated.get(name, len(self.content("void", "buffer", True)[0])))
        if kind == "anysparse_tensor_flags":
            return c.c_uint64(self.is_spoilt())
        if re.search("iter|option|enable", name):
            return self.random.choice([-1, 0, 1, 31]) if self.is_spoilt() else self.choose(name, [0, 2, 7, 22, 30])
        return c.c_int64(self.size(name)) if kind == "int64_t" else c.c_int(self.size(name))
