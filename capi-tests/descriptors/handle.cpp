// The handle, statuses as text, and the last error.
// Runs on: cpu-default, cuda-forward
#include "support/test.hpp"

#include <malloc.h>
#include <set>
#include <thread>

using namespace test;

TEST(a_new_handle_has_the_null_stream_and_host_mode) {
    rocsparse_handle handle = nullptr;
    hipStream_t stream = hipStream_t(8);
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_device;
    OK(rocsparse_create_handle(&handle));
    OK(rocsparse_get_stream(handle, &stream));
    OK(rocsparse_get_pointer_mode(handle, &mode));
    CHECK(stream == nullptr && mode == rocsparse_pointer_mode_host);

    OK(rocsparse_set_stream(handle, hipStream_t(2)));
    OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    CHECK_STATUS(invalid_value, rocsparse_set_pointer_mode(handle, bad_enum<rocsparse_pointer_mode>()));
    OK(rocsparse_get_stream(handle, &stream));
    OK(rocsparse_get_pointer_mode(handle, &mode));
    CHECK(stream == hipStream_t(2) && mode == rocsparse_pointer_mode_device);
    OK(rocsparse_destroy_handle(handle));
}

TEST(null_arguments_are_refused) {
    Handle handle;
    CHECK_STATUS(invalid_pointer, rocsparse_create_handle(nullptr));
    CHECK_STATUS(invalid_handle, rocsparse_destroy_handle(nullptr));
    CHECK_STATUS(invalid_handle, rocsparse_set_stream(nullptr, nullptr));
    CHECK_STATUS(invalid_handle, anysparse_synchronize(nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_get_stream(handle, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_get_pointer_mode(handle, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_get_version(handle, nullptr));
    CHECK_STATUS(invalid_pointer, rocsparse_get_git_rev(handle, nullptr));
}

TEST(the_version_is_the_headers) {
    Handle handle;
    int version = 0;
    OK(rocsparse_get_version(handle, &version));
    CHECK(version == 400200);
    CHECK(version == 100000 * ROCSPARSE_VERSION_MAJOR + 100 * ROCSPARSE_VERSION_MINOR + ROCSPARSE_VERSION_PATCH);
}

// AMD's Fortran samples pass no more.
TEST(the_revision_fits_12_bytes) {
    std::string room(64, '#');
    OK(rocsparse_get_git_rev(Handle(), room.data()));
    CHECK(room.c_str() == std::string("anysparse") && room.substr(12) == std::string(52, '#'));
}

TEST(every_status_has_a_name_and_a_description) {
    std::set<std::string> texts;
    for (int status = 0; status <= rocsparse_status_continue; status++) {
        CHECK(std::string(rocsparse_get_status_name(rocsparse_status(status))).rfind("rocsparse_status_", 0) == 0);
        texts.insert(rocsparse_get_status_name(rocsparse_status(status)));
        texts.insert(rocsparse_get_status_description(rocsparse_status(status)));
    }
    CHECK(texts.size() == 30);
    CHECK(rocsparse_get_status_name(rocsparse_status_zero_pivot) == std::string("rocsparse_status_zero_pivot"));
    CHECK(rocsparse_get_status_name(bad_enum<rocsparse_status>()) == std::string("Unrecognized status code"));
    CHECK(rocsparse_get_status_description(bad_enum<rocsparse_status>(-1)) == std::string("Unrecognized status code"));
}

TEST(the_last_error_belongs_to_its_thread_and_outlasts_successes) {
    Handle handle;
    CHECK_STATUS(invalid_size, rocsparse_sgthr(handle, -7, nullptr, nullptr, nullptr, rocsparse_index_base_zero));
    std::string before, after;
    std::thread([&] {
        before = anysparse_last_error();
        rocsparse_destroy_handle(nullptr);
        after = anysparse_last_error();
    }).join();
    OK(rocsparse_sgthr(handle, 0, nullptr, nullptr, nullptr, rocsparse_index_base_zero));
    CHECK(before.empty() && after == "rocsparse_destroy_handle: handle is null");
    CHECK(anysparse_last_error() == std::string("rocsparse_sgthr: nnz = -7 is negative"));
}

TEST(ten_thousand_handles_leave_memory_flat) {
    Array<double> y{1, 2}, x(1);
    Array<int> index{1};
    const auto cycle = [&](int count) {
        for (int i = 0; i < count; i++) {
            Handle handle;
            OK(rocsparse_dgthr(handle, 1, y, x, index, rocsparse_index_base_zero));
            OK(anysparse_synchronize(handle));
        }
        return mallinfo2().uordblks;
    };
    const size_t settled = cycle(100);
    CHECK(cycle(10000) < settled + 50000);
}
