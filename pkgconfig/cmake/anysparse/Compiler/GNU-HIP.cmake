# What CMake needs to know about hip-c++ where it runs g++. CMake has such a file for clang.
include(Compiler/GNU)
__compiler_gnu(HIP)

set(CMAKE_HIP_COMPILE_OPTIONS_VISIBILITY_INLINES_HIDDEN -fvisibility-inlines-hidden)
set(CMAKE_DEPFILE_FLAGS_HIP "-MD -MT <DEP_TARGET> -MF <DEP_FILE>")
set(CMAKE_HIP_DEPFILE_FORMAT gcc)
set(CMAKE_HIP_DEPENDS_USE_COMPILER TRUE)
set(_CMAKE_COMPILE_AS_HIP_FLAG "-x hip")

foreach(_anysparse_standard 11 14 17 20 23)
  set(CMAKE_HIP${_anysparse_standard}_STANDARD_COMPILE_OPTION -std=c++${_anysparse_standard})
  set(CMAKE_HIP${_anysparse_standard}_EXTENSION_COMPILE_OPTION -std=gnu++${_anysparse_standard})
  set(CMAKE_HIP${_anysparse_standard}_STANDARD__HAS_FULL_SUPPORT ON)
endforeach()
set(CMAKE_HIP_STANDARD_LATEST 23)
__compiler_check_default_language_standard(HIP 5.0 14 11.1 17)

set(CMAKE_HIP_RUNTIME_LIBRARY_DEFAULT SHARED)
set(CMAKE_HIP_RUNTIME_LIBRARY_LINK_OPTIONS_STATIC "")
set(CMAKE_HIP_RUNTIME_LIBRARY_LINK_OPTIONS_SHARED "")
