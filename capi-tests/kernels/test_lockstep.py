"""Random kernels give what a plain lockstep machine gives, at every optimisation level."""

import os
from random import Random

import pytest
from random_kernels import Generator
from support import hipcc, run

LEVELS = ["-O0", "-O1", "-O2", "-O3", "-Os"]
KERNELS = 12
MAIN = """int main() {
    for (auto kernel : {%s}) {
        unsigned out[384];
        kernel<<<1, 128>>>(out);
        for (unsigned word : out) printf("%%u ", word);
        puts("");
    }
}"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("LOCKSTEP_SEEDS", len(LEVELS)))))
def test_random_kernels(seed, tmp_path):
    generator, names = Generator(Random(seed)), [f"kernel{number}" for number in range(KERNELS)]
    expected = [generator.kernel(name) * 2 for name in names]
    (tmp_path / "random.hip").write_text("#include <hip/hip_runtime.h>\n" + generator.source + MAIN % ", ".join(names))
    hipcc(LEVELS[seed % len(LEVELS)], "-w", "random.hip", cwd=tmp_path)
    results = [list(map(int, line.split())) for line in run(tmp_path / "a.out").stdout.splitlines()]
    assert [name for name, got, right in zip(names, results, expected, strict=True) if got != right] == []
