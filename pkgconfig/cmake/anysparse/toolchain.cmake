# Builds a project for ROCm against this prefix, with its kernels compiled for the CPU:
#     cmake -B build --toolchain PREFIX/lib/cmake/anysparse/toolchain.cmake
get_filename_component(_anysparse_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

list(PREPEND CMAKE_PREFIX_PATH "${_anysparse_root}")
list(PREPEND CMAKE_MODULE_PATH "${_anysparse_root}/lib/cmake/anysparse" "${_anysparse_root}/lib/cmake/hip")
foreach(_anysparse_name ROCM_PATH HIP_PATH)
  set(${_anysparse_name} "${_anysparse_root}" CACHE PATH "The prefix of ROCm")
  set(ENV{${_anysparse_name}} "${_anysparse_root}")
endforeach()

# CMake refuses a HIP compiler that is called hipcc. This one is the system's C++ compiler until it is told `-x hip`.
set(CMAKE_HIP_COMPILER "${_anysparse_root}/bin/hip-c++")
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_CXX_COMPILER "${CMAKE_HIP_COMPILER}")
endif()

# Recent CMake does not recognise g++ as a HIP compiler, so it is told.
execute_process(COMMAND "${CMAKE_HIP_COMPILER}" --version OUTPUT_VARIABLE _anysparse_banner COMMAND_ERROR_IS_FATAL ANY)
if(NOT _anysparse_banner MATCHES "clang version" AND NOT CMAKE_HIP_COMPILER_ID_RUN)
  set(CMAKE_HIP_COMPILER_ID_RUN 1)
  set(CMAKE_HIP_COMPILER_ID GNU)
  execute_process(COMMAND "${CMAKE_HIP_COMPILER}" -dumpfullversion
    OUTPUT_VARIABLE CMAKE_HIP_COMPILER_VERSION OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()

set(CMAKE_HIP_PLATFORM amd)
set(CMAKE_HIP_COMPILER_ROCM_ROOT "${_anysparse_root}")
set(CMAKE_HIP_ARCHITECTURES gfx900 CACHE STRING "Accepted and ignored, since kernels run on the CPU")
