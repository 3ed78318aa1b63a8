# The module that projects used before CMake had a HIP language: `hip_add_library` and `hip_add_executable` give hipcc
# each source that ends in .hip or .cu, or has the property HIP_SOURCE_PROPERTY_FORMAT.
include("${CMAKE_CURRENT_LIST_DIR}/hip-config.cmake")

set(HIP_ROOT_DIR "${HIP_PACKAGE_PREFIX_DIR}")
foreach(_anysparse_part VERSION VERSION_MAJOR VERSION_MINOR VERSION_PATCH)
  set(HIP_${_anysparse_part} ${hip_${_anysparse_part}})
endforeach()
set(HIP_VERSION_STRING ${HIP_VERSION})
option(HIP_PROPAGATE_HOST_FLAGS "Give hipcc the C++ compiler's flags too" ON)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(HIP REQUIRED_VARS HIP_HIPCC_EXECUTABLE VERSION_VAR HIP_VERSION)

macro(hip_include_directories)
  list(APPEND _anysparse_hip_folders ${ARGN})
endmacro()

macro(hip_reset_flags)
  unset(HIP_HIPCC_FLAGS)
  unset(HIP_CLANG_FLAGS)
endmacro()

# Sets `result` to the other arguments, with the objects that hipcc will make in place of the HIP sources.
function(_anysparse_hip_objects result target)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "HIPCC_OPTIONS;CLANG_OPTIONS;NVCC_OPTIONS")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  set(flags ${HIP_HIPCC_FLAGS} ${HIP_HIPCC_FLAGS_${config}} ${HIP_CLANG_FLAGS} ${HIP_CLANG_FLAGS_${config}}
    ${given_HIPCC_OPTIONS} ${given_CLANG_OPTIONS})
  if(HIP_PROPAGATE_HOST_FLAGS)
    list(PREPEND flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${config}})
  endif()
  list(JOIN flags " " flags)
  separate_arguments(flags UNIX_COMMAND "${flags}")
  list(TRANSFORM _anysparse_hip_folders PREPEND -I)
  set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(macros "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")

  set(inputs)
  foreach(input IN LISTS given_UNPARSED_ARGUMENTS)
    get_source_file_property(is_hip "${input}" HIP_SOURCE_PROPERTY_FORMAT)
    if(is_hip OR input MATCHES "\\.(hip|cu)$")
      get_filename_component(source "${input}" ABSOLUTE)
      get_filename_component(name "${input}" NAME)
      string(MD5 hash "${source}")
      set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/${hash}")
      set(input "${folder}/${name}.o")
      add_custom_command(OUTPUT "${input}" DEPENDS "${source}" DEPFILE "${input}.d" COMMENT "Building HIP object ${name}.o"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${HIP_HIPCC_EXECUTABLE}" -fPIC ${flags} ${_anysparse_hip_folders}
          "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>" "$<$<BOOL:${macros}>:-D$<JOIN:${macros},;-D>>"
          -MD -MF "${input}.d" -o "${input}" -c -x hip "${source}"
        COMMAND_EXPAND_LISTS VERBATIM)
    endif()
    list(APPEND inputs "${input}")
  endforeach()
  set(${result} "${inputs}" PARENT_SCOPE)
endfunction()

function(_anysparse_hip_link target)
  set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE CXX)
  # `target_link_libraries` would fix which of its two forms the project may use.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:hip::host>")
endfunction()

function(hip_add_library target)
  _anysparse_hip_objects(inputs ${target} ${ARGN})
  add_library(${target} ${inputs})
  _anysparse_hip_link(${target})
endfunction()

function(hip_add_executable target)
  _anysparse_hip_objects(inputs ${target} ${ARGN})
  add_executable(${target} ${inputs})
  _anysparse_hip_link(${target})
endfunction()
