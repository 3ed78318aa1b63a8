# What `enable_language(HIP)` links every HIP target to.
if(NOT TARGET hip-lang::device)
  get_filename_component(_anysparse_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(hip-lang::device SHARED IMPORTED)
  set_target_properties(hip-lang::device PROPERTIES
    IMPORTED_LOCATION "${_anysparse_root}/lib/libamdhip64.so"
    INTERFACE_LINK_OPTIONS "LINKER:-rpath,${_anysparse_root}/lib"
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_INCLUDE_DIRECTORIES "${_anysparse_root}/include")
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
