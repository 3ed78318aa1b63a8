"""The products' kernels on a grid that is too small for their work."""

from support import ON_STANDIN, PROGRAMS, run


def test_a_small_grid_drops_no_entry():
    run(PROGRAMS / "product/properties", "one_dense_row_among_empty_ones", STANDIN_BLOCKS=2, **ON_STANDIN)
