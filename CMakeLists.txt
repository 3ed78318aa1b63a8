# For FetchContent and add_subdirectory. While the project is configured, this builds anysparse and installs it into
# the build folder. It then offers that tree's targets, such as roc::rocsparse and hip::host.
cmake_minimum_required(VERSION 3.16)
project(anysparse NONE)

find_program(ANYSPARSE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
find_program(ANYSPARSE_MAKE NAMES gmake make)
if(NOT ANYSPARSE_CARGO OR NOT ANYSPARSE_MAKE)
  message(FATAL_ERROR "anysparse needs Rust's cargo and GNU make to build. Its tarball needs neither")
endif()

if(NOT DEFINED ANYSPARSE_ROCM)
  set(ANYSPARSE_ROCM 7 CACHE STRING "The release of ROCm to present: 5, 6 or 7")
endif()

set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
execute_process(
  COMMAND "${ANYSPARSE_MAKE}" --silent install "CARGO='${ANYSPARSE_CARGO}'" DESTDIR= "PREFIX=${prefix}"
    "ROCM=${ANYSPARSE_ROCM}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  RESULT_VARIABLE failure)
if(failure)
  message(FATAL_ERROR "anysparse did not build: ${failure}")
endif()

include("${prefix}/lib/cmake/rocsparse/rocsparse-config.cmake")
include("${prefix}/lib/cmake/rocsolver/rocsolver-config.cmake")
get_directory_property(targets IMPORTED_TARGETS)
set_property(TARGET ${targets} PROPERTY IMPORTED_GLOBAL TRUE)
