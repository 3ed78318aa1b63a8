"""A run of random calls to one family, on one matrix and one set of objects, under ANYSPARSE_CHECK=1."""

import ctypes as c
import re
from collections import Counter
from random import Random

from .arguments import ERROR, Arguments, Object, Tensor, Use
from .interface import ACCESSORS, FAMILIES, FUNCTIONS, INPUTS, LIBRARY, ROCM5, last_error, letter

SUCCESS, INTERNAL_ERROR, INVALID_VALUE, ZERO_PIVOT, LAST_STATUS = 0, 6, 7, 9, 12
PREPROCESS, LOWER, UPPER = 2, 0, 1
# The stages that a descriptor goes through only once.
ANALYSES = {"rocsparse_v2_spmv": [0], "rocsparse_sptrsv": [0], "rocsparse_sptrsm": [0], "rocsparse_spgeam": [1, 3]}
IS_A_SOLVE = re.compile("(sr|sp|sptr)(it)?s[vm]")
NAMES_A_PLACE = re.compile(r"(row|column|position|entry) \d+|\w\[\d+\]")
# These read nothing from what they write, so a bad index may leave it partly written.
HAS_PURE_OUTPUTS = re.compile("2|gemm(?!i)|geam|nnz|gthr(?!z)|gather|aggregate|color|_to_|extract|permutation")


class DLTensor(c.Structure):
    _fields_ = (
        ("data", c.c_void_p),
        ("device", c.c_int32 * 2),
        ("ndim", c.c_int32),
        ("dtype", c.c_uint8 * 4),
        ("shape", c.POINTER(c.c_int64)),
        ("strides", c.POINTER(c.c_int64)),
        ("byte_offset", c.c_uint64),
    )


def stage_of(function, arguments):
    named = zip(FUNCTIONS[function], arguments, strict=True)
    return next((value for each, value in named if each.name == "stage"), None)


class Episode:
    def __init__(self, family, seed):
        self.random, self.counts, self.objects, self.uses = Random(f"{family} {seed}"), Counter(), {}, []
        self.arguments = Arguments(self.random, self.random.choice(FAMILIES[family]))
        self.functions = [each for each in FAMILIES[family] if letter(each) in ("", self.arguments.letter)]
        # Until an accessor has been used, each descriptor reads the arrays that it was made with.
        self.handle, self.is_as_made, self.fill_mode = c.c_void_p(), True, LOWER
        assert self.random.choice([LIBRARY, LIBRARY, ROCM5]).rocsparse_create_handle(c.byref(self.handle)) == SUCCESS
        assert LIBRARY.rocsparse_set_pointer_mode(self.handle, self.random.random() < 0.3) == SUCCESS

    def close(self):
        for (kind, *_), made in self.objects.items():
            kind = kind if hasattr(LIBRARY, f"rocsparse_destroy_{kind}") else "spmat_descr"
            assert not made or getattr(LIBRARY, f"rocsparse_destroy_{kind}")(made) == SUCCESS
        assert LIBRARY.rocsparse_destroy_handle(self.handle) == SUCCESS

    def create(self, described):
        arguments = [self.marshal(each) for each in described.arguments]
        key = (described.kind, described.name, *(getattr(each, "value", each) for each in arguments))
        if key not in self.objects:
            made = self.objects[key] = c.c_void_p()
            getattr(LIBRARY, f"rocsparse_create_{described.kind}")(c.byref(made), *arguments)
            if described.kind == "mat_descr":
                LIBRARY.rocsparse_set_mat_index_base(made, self.arguments.base)
                self.fill_mode = self.random.choice([LOWER, UPPER])
                LIBRARY.rocsparse_set_mat_fill_mode(made, self.fill_mode)
                LIBRARY.rocsparse_set_mat_diag_type(made, self.random.randrange(2))
            family = described.kind.removesuffix("_descr")
            for number in range(len(INPUTS.get(family, []))):
                data = map(self.marshal, self.arguments.input(family, number))
                getattr(LIBRARY, f"rocsparse_{family}_set_input")(self.handle, made, number, *data, None)
        return self.objects[key]

    def forget(self, described):
        if described and (made := self.objects.pop((described.kind, described.name), None)):
            assert getattr(LIBRARY, f"rocsparse_destroy_{described.kind}")(made) == SUCCESS

    def marshal(self, argument):
        if isinstance(argument, Use):
            self.uses.append(argument)
            return c.c_void_p(argument.array.place())
        if isinstance(argument, Tensor):
            data, code, bits, shape, strides = argument
            lists = [each and (c.c_int64 * 2)(*each) for each in (shape, strides)]
            return c.byref(DLTensor(self.marshal(data), (1, 0), len(shape), (code, bits, 1, 0), *lists))
        return self.create(argument) if isinstance(argument, Object) else argument

    def call(self, function, arguments):
        """Gives the status and what each array then holds. No array that the caller keeps may have changed."""
        self.uses, error = [], c.c_void_p()
        if stage_of(function, arguments) in ANALYSES.get(function, []):
            self.forget(arguments[1])
        status = getattr(LIBRARY, function)(*(c.byref(error) if it is ERROR else self.marshal(it) for it in arguments))
        # rocSPARSE gives this one refusal the status that otherwise means a bug.
        is_too_late = function == "rocsparse_spmv_set_input" and "after the analysis" in last_error()
        assert 0 <= status <= LAST_STATUS and (status != INTERNAL_ERROR or is_too_late), last_error()
        explained = last_error().encode() if status and arguments[-1] is ERROR else None
        assert LIBRARY.rocsparse_error_get_message(error) == explained
        assert LIBRARY.rocsparse_destroy_error(error) == SUCCESS
        after = {use.array: use.array.read() for use in self.uses}
        written = {use.array for use in self.uses if use.written}
        for array in (array for array in after if after[array] != array.content):
            assert array in written, f"{function} changed its input {array.name}"
            is_spent = "buffer" in array.name or (status == INVALID_VALUE and HAS_PURE_OUTPUTS.search(function))
            assert is_spent or status in (SUCCESS, ZERO_PIVOT), f"{array.name} changed: {last_error()}"
        return status, after

    def shorten(self, function, arguments, use):
        """Halves its way to the shortest array that the call takes, and gives that length in elements."""
        array, whole = use.array, use.array.content
        refused, taken = 0, len(whole) // array.width
        while taken - refused > 1:
            length = taken - 1 if taken * array.width == len(whole) else (refused + taken) // 2
            array.content = whole[: length * array.width]
            refused, taken = (refused, length) if self.call(function, arguments)[0] == SUCCESS else (length, taken)
        array.content = whole
        self.counts["shortened"] += 1
        return taken

    def corrupt(self, function, arguments, array, length):
        whole, at = array.content, self.random.randrange(length) * array.width
        # csr2ell is told neither the number of columns nor that of entries.
        index = -7 if "csr2ell" in function else self.random.choice([-7, 2**31 - 2])
        if IS_A_SOLVE.search(function):
            # Any other would lie in the triangle that goes unused.
            index = 2**31 - 2 if self.fill_mode == UPPER else -7
        array.content = whole[:at] + index.to_bytes(array.width, "little", signed=True) + whole[at + array.width :]
        if "preprocess" in function or stage_of(function, arguments) in ANALYSES.get(function, [PREPROCESS]):
            # It would read nothing of a matrix that it has seen. Another length moves the array, so it is a new one.
            array.content += bytes(array.width)
        status, after = self.call(function, arguments)
        what = f"{function} with {array.name}[{at // array.width}] = {index}"
        if verdicts := [content for each, content in after.items() if each.name == "data_status"]:
            assert status != SUCCESS or any(verdicts[0]), f"{what} found no fault"
        else:
            assert status != SUCCESS, f"{what} was accepted"
            assert NAMES_A_PLACE.search(last_error()), f"{what} names no place: {last_error()}"
        array.content = whole
        self.counts["malformed"] += 1

    def step(self, function):
        drawn = self.arguments
        drawn.rate = self.random.choice([0, 0, 0.03, 0.1])
        arguments = [
            (None if drawn.is_spoilt() else self.handle) if each.name == "handle" else drawn.draw(function, each)
            for each in FUNCTIONS[function]
        ]
        if family := re.fullmatch(r"rocsparse_(\w+)_set_input", function):
            arguments[3:5] = drawn.input(family[1], arguments[2])
        status, after = self.call(function, arguments)
        self.counts.update(["calls", "refused" if status else function])
        candidates = [use for use in self.uses if use.array.has_length]
        if status == SUCCESS and drawn.rate == 0 and candidates and self.random.random() < 0.3:
            use = self.random.choice(candidates)
            length = self.shorten(function, arguments, use)
            if use.holds_indices and length > 1 and self.is_as_made and not function.endswith("extract_nnz"):
                self.corrupt(function, arguments, use.array, length)
        for array, content in after.items():
            array.content = content

    def use_an_object(self):
        """Reads or changes one of the objects, with an accessor that may be meant for another format."""
        self.arguments.rate, self.is_as_made = 0.1, False
        (kind, *_), made = self.random.choice(list(self.objects.items()))
        kind = kind if hasattr(LIBRARY, f"rocsparse_destroy_{kind}") else "spmat_descr"
        functions = [each for each in ACCESSORS if FUNCTIONS[each][0].kind.endswith(f"_{kind}")]
        if functions:
            function = self.random.choice(functions)
            self.call(function, [made, *(self.arguments.draw(function, each) for each in FUNCTIONS[function][1:])])
            self.counts["calls"] += 1

    def run(self, steps):
        """Calls mostly come in the headers' order, and stages in theirs."""
        turn = 0
        while self.counts["calls"] < steps:
            turn = self.random.randrange(100) if self.random.random() < 0.15 else turn + 1
            self.arguments.stage, position = divmod(turn, len(self.functions))
            self.step(self.functions[position])
            if self.objects and self.random.random() < 0.03:
                self.use_an_object()
        self.close()
        return self.counts
