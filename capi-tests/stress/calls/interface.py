"""The installed library, and what its headers declare."""

import ctypes as c
import re
from collections import namedtuple

from support import STAGE

Parameter = namedtuple("Parameter", "const kind stars name")


def generated(*patterns):
    """The code of the generated headers among those."""
    texts = (path.read_text() for pattern in patterns for path in sorted(STAGE.glob(f"include/{pattern}")))
    return re.sub(r"/\*.*?\*/", "", "".join(it for it in texts if it.startswith("/* Generated")), flags=re.DOTALL)


def functions(text, status):
    """The parameters of each function that returns that type."""
    return {
        name: [Parameter(*re.fullmatch(r"\s*(const )?(\w+) (\**)(\w+)", each).groups()) for each in listed.split(",")]
        for name, listed in re.findall(rf"{status}\s+(\w+)\((.*?)\);", text, re.DOTALL)
    }


_text = generated("rocsparse/*.h", "anysparse/[ts]*.h")

ENUMS = {
    name: [int(value) for value in re.findall(r"= (\d+)", body)]
    for body, name in re.findall(r"enum \w+ {(.*?)} (\w+?)_?;", _text, re.DOTALL)
}
FUNCTIONS = functions(_text, "rocsparse_status")

# By family, the inputs of the calls that have a descriptor of their own, in the order of their numbers.
INPUTS = {
    family: re.findall(rf"rocsparse_{family}_input_(\w+) =", _text)
    for family in re.findall(r"rocsparse_(\w+)_set_input", _text)
}


def _typed(function):
    found = re.match(r"rocsparse_(?:d(?=[sc][bc]srilu0_numeric))?([sdcz])(.*)", function)
    return found if found and sum(f"rocsparse_{each}{found[2]}" in FUNCTIONS for each in "sdcz") > 1 else None


def letter(function):
    """The s, d, c or z that gives a typed call's values, or nothing."""
    return found[1] if (found := _typed(function)) else ""


def _families():
    """The calls that take a handle, in the headers' order. Those that depend on each other's results go together."""
    families = {}
    for function, parameters in FUNCTIONS.items():
        if parameters[0][1:3] == ("rocsparse_handle", "") and not function.endswith(("_handle", "_stream")):
            words = (found[2] if (found := _typed(function)) else function).removeprefix("rocsparse_")
            stem = re.match(r"(check_matrix_|prune_|anysparse_|v2_)?[a-z0-9]+", words)[0]
            stem = "v2_spmv" if words == "spmv_set_input" else stem
            families.setdefault(stem, []).append(function)
    for stem, functions in families.items():
        names = " ".join(parameter.name for function in functions for parameter in FUNCTIONS[function])
        for needed, maker in (("hyb", "csr2hyb"), ("nnz_per", "nnz")):
            if needed in names and stem != maker:
                functions[:0] = families[maker]
    return families


FAMILIES = _families()
# The calls that read or change an object.
ACCESSORS = [
    function
    for function, parameters in FUNCTIONS.items()
    if re.search("descr|info|hyb", parameters[0].kind) and not re.search("create|destroy", function)
]

LIBRARY, ROCM5, HIP = (
    c.CDLL(STAGE / "lib" / name) for name in ("librocsparse.so.1", "librocsparse.so.0", "libamdhip64.so.7")
)
LIBRARY.anysparse_last_error.restype = LIBRARY.rocsparse_error_get_message.restype = c.c_char_p


def last_error():
    return LIBRARY.anysparse_last_error().decode()
