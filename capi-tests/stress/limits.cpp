// Sizes at the limit of 32 bits give the right answer, or a refusal that names the limit.
// Runs on: request
#include "support/matrix.hpp"

#include <climits>
#include <numeric>
#include <sys/mman.h>
#include <unistd.h>

using namespace test;

namespace {

constexpr int most = INT_MAX;
constexpr auto zero = rocsparse_index_base_zero, from_one = rocsparse_index_base_one;
constexpr auto none = rocsparse_operation_none;
constexpr auto by_row = rocsparse_direction_row;
constexpr float one = 1, nothing = 0;
using Ints = std::vector<int>;

// A very long array of zeros. Only the pages that are written take memory, and in a folded one, all but the ends are
// the same few, so it can be written throughout.
template <class T> class Long {
public:
    explicit Long(size_t count, bool folded = false) : bytes(count * sizeof(T) + fold) {
        start = (char*)mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        CHECK(start != MAP_FAILED);
        madvise(start, bytes, MADV_HUGEPAGE);
        if (!folded) return;
        const int file = memfd_create("fold", 0);
        CHECK(ftruncate(file, fold) == 0);
        for (size_t at = fold; at + 3 * fold < bytes; at += fold)
            CHECK(mmap(start + at, fold, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED | MAP_POPULATE, file, 0) !=
                  MAP_FAILED);
        close(file);
    }
    Long(const Long&) = delete;
    ~Long() { munmap(start, bytes); }
    operator T*() const { return reinterpret_cast<T*>(start); }

private:
    static constexpr size_t fold = 4 << 20;
    char* start;
    size_t bytes;
};

struct Descriptor : Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> {
    explicit Descriptor(rocsparse_index_base base = zero) {
        OK(rocsparse_create_mat_descr(out()));
        OK(rocsparse_set_mat_index_base(*this, base));
    }
};

struct Info : Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> {
    Info() { OK(rocsparse_create_mat_info(out())); }
};

Ints counting(size_t count) {
    Ints values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

#define REFUSED_AT_THE_LIMIT(...) (CHECK_STATUS(invalid_size, __VA_ARGS__), CHECK(error_mentions("2147483647")))

} // namespace

TEST(quick_the_last_column) {
    Handle handle;
    Descriptor descr(from_one);
    Info info;
    const int ptr[] = {1, 3, 4}, ind[] = {1, most, most};
    const float val[] = {2, 3, 4};
    Long<float> x(most);
    x[0] = 5, x[most - 1] = 7;
    float y[2], gathered[3];
    OK(rocsparse_sgthr(handle, 3, x, gathered, ind, from_one));
    CHECK(gathered[0] == 5 && gathered[2] == 7);
    OK(rocsparse_scsrmv_analysis(handle, none, 2, most, 3, descr, val, ptr, ind, info));
    OK(rocsparse_scsrmv(handle, none, 2, most, 3, &one, descr, val, ptr, ind, info, x, &nothing, y));
    CHECK(y[0] == 31 && y[1] == 28);

    int offsets[3], count = 0, columns[4];
    float values[8];
    OK(rocsparse_csr2bsr_nnz(handle, by_row, 2, most, descr, ptr, ind, 2, descr, offsets, &count));
    OK(rocsparse_scsr2bsr(handle, by_row, 2, most, descr, val, ptr, ind, 2, descr, values, offsets, columns));
    CHECK(count == 2 && columns[1] == 1 << 30 && values[4] == 3 && values[6] == 4);

    const int sum_ptr[] = {1, 3}, sum_ind[] = {1, 2};
    size_t bytes;
    OK(rocsparse_scsrgemm_buffer_size(handle, none, none, 1, most, 2, &one, descr, 2, sum_ptr, sum_ind, descr, 3, ptr,
                                      ind, nullptr, nullptr, 0, nullptr, nullptr, info, &bytes));
    Long<char> buffer(bytes);
    OK(rocsparse_csrgemm_nnz(handle, none, none, 1, most, 2, descr, 2, sum_ptr, sum_ind, descr, 3, ptr, ind, nullptr, 0,
                             nullptr, nullptr, descr, offsets, &count, info, buffer));
    OK(rocsparse_scsrgemm(handle, none, none, 1, most, 2, &one, descr, 2, val, sum_ptr, sum_ind, descr, 3, val, ptr,
                          ind, nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr, values, offsets, columns, info,
                          buffer));
    CHECK(count == 2 && columns[1] == most && values[0] == 4 && values[1] == 18);
}

TEST(quick_dense_matrices_of_more_than_32_bits) {
    Handle handle;
    Descriptor descr;
    const int ptr[] = {0, 1, 2}, ind[] = {3, 0};
    const float val[] = {2, 3};
    const size_t ld = most;
    Long<float> b(4 * ld), c(4 * ld);
    b[3 * ld + 3] = 5, b[3 * ld] = 7;
    OK(rocsparse_scsrmm(handle, none, none, 2, 4, 4, 2, &one, descr, val, ptr, ind, b, most, &nothing, c, most));
    CHECK(c[3 * ld] == 10 && c[3 * ld + 1] == 21);
    OK(rocsparse_scsr2dense(handle, 2, 4, descr, val, ptr, ind, c, most));
    CHECK(c[3 * ld] == 2 && c[3 * ld + 1] == 0 && c[1] == 3);

    const float beside[] = {0, 0, 0, 0}, diagonal[] = {1, 1, 1, 2};
    size_t bytes;
    OK(rocsparse_sgtsv_buffer_size(handle, 4, 4, beside, diagonal, beside, b, most, &bytes));
    OK(rocsparse_sgtsv(handle, 4, 4, beside, diagonal, beside, b, most, Long<char>(bytes)));
    CHECK(b[3 * ld] == 7 && b[3 * ld + 3] == 2.5);
}

TEST(quick_arrays_with_room_for_the_most_entries) {
    Handle handle;
    const int ptr[] = {0, 1, 2}, columns = 16;
    Long<int> ind(most);
    Long<float> val(most);
    ind[0] = 1, val[0] = 2, val[1] = 3;
    std::vector<float> b(2 * columns, 1), c(b.size());
    OK(rocsparse_scsrmm(handle, rocsparse_operation_transpose, none, 2, columns, 2, most, &one, Descriptor(), val, ptr,
                        ind, &b[0], 2, &nothing, &c[0], 2));
    CHECK(c[0] == 3 && c.back() == 2);
}

TEST(quick_a_product_with_too_many_entries) {
    Handle handle;
    Descriptor descr;
    Info info;
    const int n = 50000, row[] = {0, n};
    const Ints steps = counting(n + 1), zeros(n);
    Ints offsets(n + 1);
    size_t bytes;
    int count;
    OK(rocsparse_scsrgemm_buffer_size(handle, none, none, n, n, 1, &one, descr, n, &steps[0], &zeros[0], descr, n, row,
                                      &steps[0], nullptr, nullptr, 0, nullptr, nullptr, info, &bytes));
    REFUSED_AT_THE_LIMIT(rocsparse_csrgemm_nnz(handle, none, none, n, n, 1, descr, n, &steps[0], &zeros[0], descr, n,
                                               row, &steps[0], nullptr, 0, nullptr, nullptr, descr, &offsets[0], &count,
                                               info, Long<char>(bytes)));
}

TEST(quick_blocks_with_too_many_entries) {
    Handle handle;
    Descriptor descr;
    const int dim = 50000, ptr[] = {0, 1}, ind[] = {0};
    const size_t entries = size_t(dim) * dim;
    Long<float> block(entries), values(entries);
    Long<int> columns(entries);
    Ints offsets(dim + 1);
    REFUSED_AT_THE_LIMIT(
        rocsparse_sbsr2csr(handle, by_row, 1, 1, descr, block, ptr, ind, dim, descr, values, &offsets[0], columns));
    int count;
    size_t bytes;
    OK(rocsparse_sgebsr2gebsr_buffer_size(handle, by_row, 1, 1, 1, descr, block, ptr, ind, dim, dim, 1, 1, &bytes));
    REFUSED_AT_THE_LIMIT(rocsparse_gebsr2gebsr_nnz(handle, by_row, 1, 1, 1, descr, ptr, ind, dim, dim, descr,
                                                   &offsets[0], 1, 1, &count, Long<char>(bytes)));
}

TEST(a_dense_matrix_with_too_many_entries) {
    Handle handle;
    Descriptor descr;
    const int n = 46500;
    const size_t entries = size_t(n) * n, ends = 4 << 20;
    Long<float> a(entries, true);
    std::fill_n(&a[0], ends, 1), std::fill_n(&a[entries - ends], ends, 1);
    Ints lengths(n + 1);
    int count;
    REFUSED_AT_THE_LIMIT(rocsparse_snnz(handle, rocsparse_direction_column, n, n, descr, a, n, &lengths[0], &count));
}

TEST(the_most_entries) {
    Handle handle;
    Long<int> indices(most);
    Long<float> values(most, true);
    indices[most - 1] = 1;
    float y[] = {0, 3}, result;
    OK(rocsparse_sgthr(handle, most, y, values, indices, zero));
    CHECK(values[most - 2] == 0 && values[most - 1] == 3);
    OK(rocsparse_sdoti(handle, most, values, indices, y, &result, zero));
    CHECK(result == 9);

    const int ptr[] = {0, most - 1, most};
    float product[2];
    OK(rocsparse_scsrmv(handle, none, 2, 2, most, &one, Descriptor(), values, ptr, indices, nullptr, y, &nothing,
                        product));
    CHECK(product[0] == 0 && product[1] == 9);
    int offsets[3];
    OK(rocsparse_coo2csr(handle, indices, most, 2, offsets, zero));
    CHECK(std::equal(ptr, ptr + 3, offsets));
    // Counted from one, the last offset would not fit.
    REFUSED_AT_THE_LIMIT(rocsparse_coo2csr(handle, indices, most, 2, offsets, from_one));
}

TEST(the_most_rows) {
    Handle handle;
    Long<int> offsets(most + 1ul), written(most + 1ul, true);
    Long<float> y(most, true);
    offsets[most] = 1;
    const int ind[] = {0}, row[] = {most - 1};
    const float val[] = {2}, x[] = {3};
    y[0] = 1;
    OK(rocsparse_scsrmv(handle, none, most, 1, 1, &one, Descriptor(), val, offsets, ind, nullptr, x, &nothing, y));
    CHECK(y[0] == 0 && y[most - 1] == 6);
    OK(rocsparse_create_identity_permutation(handle, most, written));
    CHECK(written[most - 1] == most - 1);
    OK(rocsparse_coo2csr(handle, row, 1, most, written, zero));
    CHECK(written[most - 1] == 0 && written[most] == 1);
}
