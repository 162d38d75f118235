# find_package(eze), for host programs. It gives the library eze::host, and with
# a whole toolchain also the commands eze::cc and eze::run and eze_add_kernel.

if(TARGET eze::host)
  return()
endif()
get_filename_component(eze_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(eze::host SHARED IMPORTED)
set_target_properties(eze::host PROPERTIES
  IMPORTED_LOCATION "${eze_PREFIX}/lib/libezehost.so"
  INTERFACE_INCLUDE_DIRECTORIES "${eze_PREFIX}/include")

foreach(eze_command cc run)
  if(EXISTS "${eze_PREFIX}/bin/eze-${eze_command}")
    add_executable(eze::${eze_command} IMPORTED)
    set_target_properties(eze::${eze_command} PROPERTIES
      IMPORTED_LOCATION "${eze_PREFIX}/bin/eze-${eze_command}")
  endif()
endforeach()

# eze_add_kernel(NAME SOURCES file... [OPTIONS flag...])
# Adds the target NAME, which builds NAME.elf in the current binary folder. Each
# compilation and the link get the OPTIONS.
function(eze_add_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
  set(objects)
  set(paths)
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(path "${source}" ABSOLUTE)
    string(MAKE_C_IDENTIFIER "${name}_${source}" stem)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${stem}.o")
    add_custom_command(OUTPUT "${object}"
      COMMAND eze::cc ${arg_OPTIONS} -MMD -MF "${object}.d" -c "${path}" -o "${object}"
      DEPENDS "${path}"
      DEPFILE "${object}.d"
      VERBATIM)
    list(APPEND objects "${object}")
    list(APPEND paths "${path}")
  endforeach()
  add_custom_command(OUTPUT ${name}.elf
    COMMAND eze::cc ${objects} ${arg_OPTIONS} -o ${name}.elf
    DEPENDS ${objects}
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS ${name}.elf)

  if(CMAKE_EXPORT_COMPILE_COMMANDS)
    set(options ${arg_OPTIONS})
    set(eze_EDITOR_FLAGS "@editor_flags@")
    set(eze_LIBCXX_INCLUDE "@LLVM_INSTALL_PREFIX@/include/c++/v1")
    get_filename_component(eze_PREFIX "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
    add_subdirectory("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/listing" ${name}-sources)
  endif()
endfunction()
