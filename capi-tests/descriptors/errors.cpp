// The errors that calls leave in their last argument, and ROCm 7's switches.
#include "support/matrix.hpp"

using namespace test;

using Error = Owned<rocsparse_error, rocsparse_destroy_error>;

TEST(a_failed_call_gives_an_error_that_keeps_its_message) {
    Handle handle;
    Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> descr;
    OK(rocsparse_create_spmv_descr(descr.out()));
    const auto alg = rocsparse_spmv_alg_default;
    Error none, size, no_handle;
    OK(rocsparse_spmv_set_input(handle, descr, rocsparse_spmv_input_alg, &alg, sizeof alg, none.out()));
    CHECK_STATUS(invalid_size, rocsparse_spmv_set_input(handle, descr, rocsparse_spmv_input_alg, &alg, 3, size.out()));
    const std::string message = anysparse_last_error();
    CHECK_STATUS(invalid_handle,
                 rocsparse_spgeam(nullptr, {}, {}, {}, {}, rocsparse_spgeam_stage_compute, 0, {}, no_handle.out()));
    CHECK(rocsparse_error(none) == nullptr && rocsparse_error_get_message(none) == nullptr);
    CHECK(rocsparse_error_get_message(size) == message && message.find("data_size_in_bytes = 3") != message.npos);
    CHECK(rocsparse_error_get_message(no_handle) == std::string("rocsparse_spgeam: handle is null"));
    OK(rocsparse_destroy_error(nullptr));
}

TEST(every_call_that_takes_an_error_fills_it) {
    Handle handle;
#define FILLS(call, ...)                                                                                               \
    {                                                                                                                  \
        Error error;                                                                                                   \
        CHECK_STATUS(invalid_pointer, call(handle, nullptr, __VA_ARGS__, error.out()));                                \
        CHECK(rocsparse_error(error) && rocsparse_error_get_message(error) == std::string(#call ": descr is null"));   \
    }
    FILLS(rocsparse_spmv_set_input, {}, {}, 0)
    FILLS(rocsparse_v2_spmv_buffer_size, {}, {}, {}, {}, {})
    FILLS(rocsparse_v2_spmv, {}, {}, {}, {}, {}, {}, 0, {})
    FILLS(rocsparse_sptrsv_set_input, {}, {}, 0)
    FILLS(rocsparse_sptrsv_get_output, {}, {}, 0)
    FILLS(rocsparse_sptrsv_buffer_size, {}, {}, {}, {}, {})
    FILLS(rocsparse_sptrsv, {}, {}, {}, {}, 0, {})
    FILLS(rocsparse_sptrsm_set_input, {}, {}, 0)
    FILLS(rocsparse_sptrsm_get_output, {}, {}, 0)
    FILLS(rocsparse_sptrsm_buffer_size, {}, {}, {}, {}, {})
    FILLS(rocsparse_sptrsm, {}, {}, {}, {}, 0, {})
    FILLS(rocsparse_spgeam_set_input, {}, {}, 0)
    FILLS(rocsparse_spgeam_get_output, {}, {}, 0)
    FILLS(rocsparse_spgeam_buffer_size, {}, {}, {}, {}, {})
    FILLS(rocsparse_spgeam, {}, {}, {}, {}, 0, {})
}

TEST(the_switches_for_roctx_and_warnings_leave_the_others_alone) {
    CHECK(rocsparse_state_roctx() == 0);
    rocsparse_enable_debug_warnings();
    CHECK(rocsparse_state_roctx() == 0 && rocsparse_state_debug() == 0);
    rocsparse_enable_roctx();
    rocsparse_disable_debug_warnings();
    CHECK(rocsparse_state_roctx() == 1 && rocsparse_state_debug() == 0);
    rocsparse_disable_roctx();
    CHECK(rocsparse_state_roctx() == 0);
}
