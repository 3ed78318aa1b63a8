// The three tensor calls against plain loops. Values are small multiples of a quarter, so that sums are exact in f32
// in any order, and are not in the 16-bit types.
#include "tensor.hpp"

using namespace test;

namespace {

constexpr auto mul = anysparse_edge_op_mul;
constexpr auto sum = anysparse_reduction_sum;

void compare_gather(rocsparse_handle handle, DataType dtype, int64_t rows, int64_t n, Shape features, Layout layout) {
    Tensor x(dtype, with_rows(rows, features), layout), out(dtype, with_rows(n, features), layout);
    Tensor index(any_index_type(), {n}, any_values(n, 0, rows - 1), layout);
    if (layout == Layout::any) x.maybe_broadcast(), index.maybe_broadcast();
    const auto wanted = index.values();
    const int64_t width = count(features);
    auto expected = out.bytes;
    for (int64_t i = 0; i < n * width; i++)
        std::memcpy(&expected[out.place(i)], &x.bytes[x.place(int64_t(wanted[i / width]) * width + i % width)],
                    dtype.size());
    OK(anysparse_gather_rows(handle, x, index, out, 0));
    OK(anysparse_synchronize(handle));
    CHECK(out.memory->holds(expected));
}

TEST(gathers_any_type_and_layout) {
    Handle handle;
    const DataType types[] = {{1, 8},  {6, 8},     {10, 8}, {17, 4, 2}, float16, {1, 8, 3},
                              float32, {2, 32, 3}, {5, 64}, int64,      {5, 128}};
    for (int round = 0; round < 40; round++)
        for (DataType dtype : types) {
            const int64_t rows = between(0, 40);
            compare_gather(handle, dtype, rows, rows ? between(0, 60) : 0, any_features(), Layout::any);
        }
}

TEST(gathers_rows_of_every_length) {
    Handle handle;
    for (int64_t bytes = 1; bytes < 300; bytes++) compare_gather(handle, {1, 8}, 30, 21, {bytes}, Layout::packed);
    compare_gather(handle, {1, 8}, 3, 2, {70001}, Layout::packed);
}

// Large enough for threads, prefetching and, on the CPU, streaming stores.
TEST(gathers_large_tables) {
    Handle handle;
    for (int64_t width : {1, 3, 16}) compare_gather(handle, float64, 150000, 9001, {width}, Layout::packed);
    compare_gather(handle, float32, 9000, 9001, {2, 5}, Layout::any);
    for (int round = 0; round < 4; round++) compare_gather(handle, float64, 80000, 2000, {7}, Layout::any);
    if (!on_gpu()) compare_gather(handle, {1, 8, 208}, 9000, 90001, {}, Layout::packed);
}

void compare_scatter(rocsparse_handle handle, DataType dtype, int64_t rows, int64_t n, Shape features, Layout layout) {
    const int64_t width = count(features);
    Values targets = any_values(n, 0, rows - 1);
    if (between(0, 1))
        for (double& target : targets) target = between(0, 1) ? target : targets[0];
    Tensor src(dtype, with_rows(n, features), any_values(n * width, -60, 99), layout);
    Tensor index(any_index_type(), {n}, targets, layout);
    Tensor out(dtype, with_rows(rows, features), any_values(rows * width, -99, 99), layout);
    src.maybe_broadcast(), index.maybe_broadcast();
    const Values added = src.values(), wanted = index.values();
    Values expected = out.values();
    for (int64_t i = 0; i < n * width; i++) expected[int64_t(wanted[i / width]) * width + i % width] += added[i];
    OK(anysparse_scatter_add(handle, src, index, out, 0));
    OK(anysparse_synchronize(handle));
    CHECK(out.holds(expected));
}

TEST(scatters_any_type_and_layout) {
    Handle handle;
    for (int round = 0; round < 60; round++)
        for (DataType dtype : number_types) {
            const int64_t rows = between(0, 30);
            compare_scatter(handle, dtype, rows, rows ? between(0, 60) : 0, any_features(), Layout::any);
        }
}

TEST(scatters_large_tables) {
    Handle handle;
    for (DataType dtype : number_types) {
        compare_scatter(handle, dtype, 50, 3000, {37}, Layout::any);
        compare_scatter(handle, dtype, 20000, 3000, {15}, Layout::packed);
    }
    compare_scatter(handle, float32, 300000, 50000, {}, Layout::packed);
}

// These sums round, so any other order would show.
TEST(a_scatter_keeps_subnormals) {
    constexpr float tiny = 0x1p-140f, least = 0x1p-126f;
    const Array<float> terms{tiny, 0, -least, 0}, sums{tiny, tiny, least + tiny, -0.f};
    const Array<int> row{0};
    int64_t shape[] = {1, 4};
    const auto tensor = [&](void* data, int ndim, DataType type) {
        return Description{data, on_gpu() ? on_cuda : on_cpu, 0, ndim, type, shape, nullptr, 0};
    };
    const Description src = tensor(terms, 2, float32), index = tensor(row, 1, int32), out = tensor(sums, 2, float32);
    Handle handle;
    OK(anysparse_scatter_add(handle, &src, &index, &out, 0));
    CHECK(sums.holds({2 * tiny, tiny, tiny, 0.f}));
}

TEST(the_cpu_scatters_in_serial_order) {
    if (on_gpu()) skip("a GPU adds in any order");
    Handle handle;
    const int64_t rows = 100, n = 5000, width = 40;
    for (DataType dtype : {bfloat16, float32}) {
        Values values = any_values(n * width, -999, 999);
        for (double& value : values) value = std::ldexp(value / 7, int(between(-20, 20)));
        Tensor src(dtype, {n, width}, values), index(int64, {n}, any_values(n, 0, rows - 1));
        const Values added = src.values(), wanted = index.values();
        std::vector<float> sums(rows * width, 1);
        for (int64_t i = 0; i < n * width; i++) sums[int64_t(wanted[i / width]) * width + i % width] += float(added[i]);
        for (int repeat = 0; repeat < 5; repeat++) {
            Tensor out(dtype, {rows, width}, Values(rows * width, 1));
            OK(anysparse_scatter_add(handle, src, index, out, 0));
            CHECK(out.holds({sums.begin(), sums.end()}));
        }
    }
}

// Which of its axes an edge's values have: none, as many as x with some of length 1, or all.
Shape any_edge_features(Shape features) {
    const int64_t kind = between(0, 3);
    for (int64_t& len : features) len = kind == 1 && between(0, 1) ? 1 : len;
    return kind == 0 || kind == 3 ? Shape() : features;
}

// The feature of an edge's values that goes with `feature` of x.
int64_t edge_feature(int64_t feature, const Shape& features, const Shape& edge_features) {
    int64_t position = 0, step = 1;
    for (size_t axis = edge_features.size(); axis-- > 0; feature /= features[axis], step *= edge_features[axis])
        position += feature % features[axis] % edge_features[axis] * step;
    return position;
}

void compare_aggregate(rocsparse_handle handle, DataType dtype, const Shape& degrees, int64_t nodes, Shape features,
                       Layout layout) {
    const auto op = between(0, 1) ? mul : anysparse_edge_op(between(0, 3));
    const auto reduce = anysparse_reduction(between(0, 3));
    const bool has_edges = between(0, 3);
    Values offsets = {double(between(0, 1) * between(0, 3))};
    for (int64_t degree : degrees) offsets.push_back(offsets.back() + degree);
    const int64_t rows = degrees.size(), nnz = offsets.back() + between(0, 2), width = count(features);
    const Shape edge_features = any_edge_features(features);
    Values weights = any_values(nnz * count(edge_features), -1, 2);
    for (double& weight : weights) weight = std::ldexp(between(0, 3) ? 1 : -1, int(weight));

    Tensor indptr(any_index_type(), {rows + 1}, offsets, layout);
    Tensor indices(any_index_type(), {nnz}, any_values(nnz, 0, nodes - 1), layout);
    Tensor x(dtype, with_rows(nodes, features), any_values(nodes * width, -60, 99), layout);
    Tensor edges(dtype, with_rows(nnz, edge_features), weights, layout), out(dtype, with_rows(rows, features), layout);
    x.maybe_broadcast(), edges.maybe_broadcast(), indices.maybe_broadcast();
    const Values table = x.values(), neighbours = indices.values();
    weights = edges.values();

    Values expected(rows * width);
    for (int64_t i = 0; i < rows * width; i++) {
        const int64_t row = i / width, feature = i % width, own = edge_feature(feature, features, edge_features);
        double total = 0, most = -INFINITY, least = INFINITY;
        for (int64_t e = offsets[row]; e < offsets[row + 1]; e++) {
            const double a = table[int64_t(neighbours[e]) * width + feature],
                         b = weights[e * count(edge_features) + own];
            const double combined[] = {a + b, a - b, a * b, a / b}, value = has_edges ? combined[op] : a;
            total += value, most = std::max(most, value), least = std::min(least, value);
        }
        const double mean = dtype.bits == 64 ? total / degrees[row] : float(total) / float(degrees[row]);
        const double reduced[] = {total, mean, most, least};
        expected[i] = degrees[row] ? reduced[reduce] : 0;
    }
    OK(anysparse_aggregate(handle, indptr, indices, x, has_edges ? &edges.it : nullptr, op, reduce, out, 0));
    OK(anysparse_synchronize(handle));
    CHECK(out.holds(expected));
}

Shape any_degrees(int64_t rows, int64_t most) {
    Shape degrees(rows);
    for (int64_t& degree : degrees) degree = between(0, 3) ? between(0, most) : 0;
    return degrees;
}

TEST(aggregates_any_type_and_layout) {
    Handle handle;
    for (int round = 0; round < 120; round++)
        for (DataType dtype : number_types)
            compare_aggregate(handle, dtype, any_degrees(between(0, 12), 9), between(1, 20), any_features(),
                              round % 2 ? Layout::any : Layout::packed);
}

TEST(aggregates_graphs_with_hubs) {
    Handle handle;
    for (DataType dtype : number_types)
        for (const Shape& features : {Shape{}, {5}, {24}, {2, 8}, {261}}) {
            Shape degrees = any_degrees(features == Shape{261} ? 4 : 300, 6);
            degrees[0] = 256, degrees[1] = 257, degrees.back() = between(300, 900);
            compare_aggregate(handle, dtype, degrees, 50, features,
                              features.size() == 2 ? Layout::any : Layout::packed);
        }
}

// On a GPU, blocks share a row of more than 2048 entries.
TEST(aggregates_hubs_that_start_and_end_anywhere) {
    Handle handle;
    for (DataType dtype : number_types)
        for (const Shape& features : {Shape{3}, {8}})
            compare_aggregate(
                handle, dtype,
                {between(0, 1) * 2048, 2049, 0, between(2049, 3000), 7, between(4096, 5000), between(0, 300)}, 50,
                features, Layout::packed);
}

TEST(aggregates_large_graphs) {
    Handle handle;
    for (int round = 0; round < (on_gpu() ? 1 : 4); round++)
        compare_aggregate(handle, float32, any_degrees(5000, 20), 16000, {20}, Layout::packed);
}

TEST(nan_and_infinity_pass_through_every_reduction) {
    Handle handle;
    const double nan = NAN, inf = INFINITY;
    const Values expected[] = {
        {nan, nan, inf, -inf}, {nan, nan, inf, -inf}, {nan, nan, inf, -inf}, {nan, nan, 1, -inf}};
    for (DataType dtype : number_types)
        for (int round = 0; round < 16; round++) {
            Tensor indptr(int32, {2}, {0, 2}), indices(int32, {2}, {0, 1}), zeros(dtype, {2}, {0, 0});
            Tensor x(dtype, {2, 4}, {nan, 1, inf, -inf, 1, nan, 1, -inf}), out(dtype, {1, 4});
            OK(anysparse_aggregate(handle, indptr, indices, x, round & 4 ? &zeros.it : nullptr, anysparse_edge_op_add,
                                   anysparse_reduction(round % 4), out, 0));
            CHECK(out.holds(expected[round % 4]));
        }
}

TEST(a_bad_index_is_named) {
    Handle handle;
    for (DataType index_type : {int32, int64})
        for (double bad : {-1.0, 4.0, index_type.bits == 32 ? -2147483648.0 : 4294967296.0})
            for (int64_t width : {0, 1, 9}) {
                const int64_t n = 3000, position = between(0, n - 1);
                Values wanted = any_values(n, 0, 3);
                wanted[position] = bad;
                const auto words = "[" + std::to_string(position) + "] = " + std::to_string(int64_t(bad));
                const DataType dtype = number_types[between(0, 3)];
                Tensor index(index_type, {n}, wanted), indptr(index_type, {3}, {0, 2, n});
                Tensor table(dtype, {4, width}), many(dtype, {n, width}), two(dtype, {2, width});
                CHECK(reports(handle, anysparse_gather_rows(handle, table, index, many, 0),
                              "anysparse_gather_rows: index" + words + " is outside [0, 4)"));
                CHECK(reports(handle, anysparse_aggregate(handle, indptr, index, table, nullptr, mul, sum, two, 0),
                              "anysparse_aggregate: indices" + words));
                CHECK(reports(handle, anysparse_scatter_add(handle, many, index, table, 0),
                              "anysparse_scatter_add: index" + words));
                CHECK(on_gpu() || table.is_unchanged());
            }
}

TEST(no_index_fits_an_empty_table) {
    Handle handle;
    Tensor none(float16, {0, 2}), one(float16, {1, 2}), index(int64, {1}, Values{0}), indptr(int32, {2}, {0, 1});
    CHECK(reports(handle, anysparse_gather_rows(handle, none, index, one, 0), "index[0] = 0 is outside [0, 0)"));
    CHECK(reports(handle, anysparse_scatter_add(handle, one, index, none, 0), "index[0] = 0"));
    CHECK(
        reports(handle, anysparse_aggregate(handle, indptr, index, none, nullptr, mul, sum, one, 0), "indices[0] = 0"));
}

TEST(a_bad_offset_is_named) {
    Handle handle;
    const std::pair<Values, const char*> cases[] = {{{-1, 1, 3}, "indptr[0] = -1 is outside [0, 4)"},
                                                    {{0, 2, 1}, "indptr[2] = 1 is outside [2, 4)"},
                                                    {{0, 1, 4}, "indptr[2] = 4 is outside [1, 4)"}};
    for (const auto& [offsets, words] : cases)
        for (int round = 0; round < 6; round++) {
            Tensor indptr(any_index_type(), {3}, offsets), indices(int32, {3}, {0, 1, 0});
            Tensor x(float32, {2, 3}), out(float32, {2, 3});
            CHECK(reports(handle, anysparse_aggregate(handle, indptr, indices, x, nullptr, mul, sum, out, 0), words));
        }
}

TEST(tensors_may_be_allocated_inside_a_capture) {
    if (!on_gpu()) skip("it needs CUDA");
    Handle handle;
    Tensor x(float32, {3}, {1, 2, 4}), index(int64, {3}, {2, 0, 0}), indptr(int32, {3}, {0, 2, 3});
    Tensor scattered(float32, {3}, {0, 0, 0}), aggregated(float32, {2});
    Graph graph(handle, [&] {
        hipStream_t stream;
        OK(rocsparse_get_stream(handle, &stream));
        Description gathered{nullptr, on_cuda, 0, 1, float32, x.shape.data(), nullptr, 0};
        CHECK(cu("cuMemAllocAsync", &gathered.data, 3 * sizeof(float), stream) == 0);
        OK(anysparse_gather_rows(handle, x, index, &gathered, 0));
        OK(anysparse_scatter_add(handle, &gathered, index, scattered, 0));
        OK(anysparse_aggregate(handle, indptr, index, &gathered, nullptr, mul, sum, aggregated, 0));
        CHECK(cu("cuMemFreeAsync", gathered.data, stream) == 0);
    });
    graph.launch();
    CHECK(scattered.holds({2, 0, 4}) && aggregated.holds({5, 4}));
}

// The descriptions are gone by the time the graph runs, and only the memory is left.
TEST(a_graph_replays_and_skips_a_bad_index) {
    Handle handle;
    for (DataType dtype : {bfloat16, float32}) {
        Tensor x(dtype, {3}, {1, 2, 4}), index(int64, {3}, {0, 0, 0}), indptr(int32, {3}, {0, 2, 3});
        Tensor gathered(dtype, {3}, {9, 9, 9}), scattered(dtype, {3}, {0, 0, 0}), aggregated(dtype, {2});
        Graph graph(handle, [&] {
            Description table = x.it;
            OK(anysparse_gather_rows(handle, &table, index, gathered, 0));
            OK(anysparse_scatter_add(handle, &table, index, scattered, 0));
            OK(anysparse_aggregate(handle, indptr, index, &table, nullptr, mul, sum, aggregated, 0));
            table = {};
        });
        index.set({2, 3, 1});
        for (double times : {1, 2}) {
            graph.launch();
            CHECK_STATUS(invalid_value, anysparse_synchronize(handle));
            CHECK(error_mentions("[1] = 3 is outside [0, 3)"));
            CHECK(gathered.holds({4, 9, 2}) && scattered.holds({0, 4 * times, times}) && aggregated.holds({4, 2}));
        }
    }
}

} // namespace
