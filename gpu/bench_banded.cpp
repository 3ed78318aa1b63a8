// Batches of banded systems on a GPU, against cuSPARSE.
#include "matrices.hpp"

using namespace test;

TEST(batches) {
    Race race;
    bench::Draws draws(1);
    for (const auto& [least_rows, least_values] :
         {std::pair{32, 1e5}, {32, 8e6}, {400, 1e5}, {400, 8e6}, {20'000, 8e6}}) {
        const int m = int(shrunk(draws.between(least_rows, 2 * least_rows))) + 3;
        const int batch = std::max(int(shrunk(shrunk(draws.between(least_values, 2 * least_values)))) / m, 2);
        const size_t len = size_t(m) * batch;
        const std::string row = std::to_string(batch) + " systems of " + std::to_string(m);
        if (!bench::wanted("Banded", row)) continue;
        for (const bool is_interleaved : {false, true}) {
            // cuSPARSE wants zeros outside the matrix.
            std::vector<double> below(len, -1), above(len, -2);
            for (size_t system = 0; system < size_t(batch); system++) {
                below[is_interleaved ? system : system * m] = 0;
                above[is_interleaved ? len - 1 - system : system * m + m - 1] = 0;
            }
            const Array<double> dl(below), d(len, 5), given_du(above), du(above), b(varied<double>(len)), x(len);
            // The solution replaces the right-hand side, and cuSPARSE overwrites `du`. Both times include these copies.
            const auto restore = [&] { race.copy(x, b), race.copy(du, given_du); };
            const auto time = [&](const char* group, const std::string& name, auto ours, auto... theirs) {
                size_t bytes = 0;
                cusparse::bind((name + "_bufferSizeExt").c_str(), race.peer, theirs..., &bytes)();
                const Memory buffer(bytes);
                const Call peer = cusparse::bind(name.c_str(), race.peer, theirs..., buffer.address());
                race.run(group, row, x.data(), len, [&] { restore(), OK(ours()); },
                         {[&] { return restore(), peer(); }});
            };
            const auto thomas = rocsparse_gtsv_interleaved_alg_thomas;
            size_t bytes = 0;
            OK(rocsparse_dgtsv_interleaved_batch_buffer_size(race.handle, thomas, m, dl, d, du, x, batch, batch,
                                                             &bytes));
            const Memory buffer(bytes);
            if (is_interleaved)
                time(
                    "Interleaved tridiagonal", "cusparseDgtsvInterleavedBatch",
                    [&] {
                        return rocsparse_dgtsv_interleaved_batch(race.handle, thomas, m, dl, d, du, x, batch, batch,
                                                                 buffer.address());
                    },
                    0, m, dl.data(), d.data(), du.data(), x.data(), batch);
            else
                time(
                    "Strided tridiagonal", "cusparseDgtsv2StridedBatch",
                    [&] {
                        return rocsparse_dgtsv_no_pivot_strided_batch(race.handle, m, dl, d, du, x, batch, m,
                                                                      buffer.address());
                    },
                    m, dl.data(), d.data(), du.data(), x.data(), batch, m);
        }
        const Array<double> off(len, -1), d(len, 6), b(varied<double>(len)), x(len);
        const auto qr = rocsparse_gpsv_interleaved_alg_qr;
        size_t bytes = 0;
        OK(rocsparse_dgpsv_interleaved_batch_buffer_size(race.handle, qr, m, off, off, d, off, off, x, batch, batch,
                                                         &bytes));
        const Memory buffer(bytes);
        race.run("Pentadiagonal", row, x.data(), len,
                 [&] {
                     race.copy(x, b);
                     OK(rocsparse_dgpsv_interleaved_batch(race.handle, qr, m, off, off, d, off, off, x, batch, batch,
                                                          buffer.address()));
                 },
                 {});
    }
    race.finish();
}
