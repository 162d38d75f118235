# Functions that fill the sysroot, lib/eze, with headers and with code compiled
# by eze-cc. The target `sysroot` builds all of it.

set(EZE_SYSROOT ${PROJECT_BINARY_DIR}/lib/eze)
set(EZE_TARGET_WARNINGS -Wall -Wextra $<$<BOOL:${EZE_WERROR}>:-Werror>)
set(EZE_SYSROOT_FLAGS -Oz -fforce-dwarf-frame ${EZE_TARGET_WARNINGS})
file(MAKE_DIRECTORY ${EZE_SYSROOT}/include ${EZE_SYSROOT}/lib)
find_program(EZE_AR llvm-ar HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

add_custom_target(sysroot ALL)
install(DIRECTORY ${EZE_SYSROOT} DESTINATION lib USE_SOURCE_PERMISSIONS)

# eze_sysroot_headers(DIRECTORY)
# Copies DIRECTORY's tree into include/. Code declared later depends on it.
function(eze_sysroot_headers directory)
  cmake_path(ABSOLUTE_PATH directory)
  file(GLOB_RECURSE headers RELATIVE ${directory} CONFIGURE_DEPENDS ${directory}/*)
  foreach(header IN LISTS headers)
    configure_file(${directory}/${header} ${EZE_SYSROOT}/include/${header} COPYONLY)
    set_property(GLOBAL APPEND PROPERTY EZE_SYSROOT_HEADERS ${EZE_SYSROOT}/include/${header})
  endforeach()
endfunction()

# What any compilation declared in the current folder may include.
function(_eze_header_dependencies result)
  get_property(public GLOBAL PROPERTY EZE_SYSROOT_HEADERS)
  file(GLOB_RECURSE private *.h *.inc *.def)
  set(${result} ${public} ${private} PARENT_SCOPE)
endfunction()

# eze_sysroot_object(NAME.o SOURCE [FLAG...])
# Compiles one source into lib/NAME.o. Its target is sysroot-NAME.
function(eze_sysroot_object object source)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET object STEM name)
  _eze_header_dependencies(headers)
  add_custom_command(OUTPUT ${EZE_SYSROOT}/lib/${object}
    COMMAND eze-cc ${EZE_SYSROOT_FLAGS} ${ARGN} -c ${source} -o ${EZE_SYSROOT}/lib/${object}
    DEPENDS eze-cc ${source} ${headers}
    COMMENT "Compiling ${object}"
    VERBATIM COMMAND_EXPAND_LISTS)
  add_custom_target(sysroot-${name} DEPENDS ${EZE_SYSROOT}/lib/${object})
  add_dependencies(sysroot sysroot-${name})
endfunction()

# eze_target_objects(LIST SOURCES file... [PREFIX text] [FLAGS flag...]
#                    [STABLE] [DEPENDS file...])
# Compiles sources to objects named PREFIXstem.o and appends those to LIST.
# DEPENDS replaces the default list of headers, which is all of them.
# STABLE objects are not compiled again merely because eze-cc has changed.
#
# One process takes many sources, since starting costs more than a small file.
# It names each object after its input, so the inputs are one-line includers.
function(eze_target_objects result)
  cmake_parse_arguments(PARSE_ARGV 1 arg STABLE PREFIX "SOURCES;FLAGS;DEPENDS")
  set(batch_size 40)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${result})
  set(common ${arg_DEPENDS})
  if(NOT common)
    _eze_header_dependencies(common)
  endif()
  if(NOT arg_STABLE)
    list(APPEND common eze-cc)
  endif()

  list(LENGTH arg_SOURCES count)
  math(EXPR last "${count} - 1")
  foreach(first RANGE 0 ${last} ${batch_size})
    list(SUBLIST arg_SOURCES ${first} ${batch_size} batch)
    set(sources)
    set(inputs)
    set(outputs)
    foreach(source IN LISTS batch)
      cmake_path(ABSOLUTE_PATH source)
      cmake_path(GET source FILENAME name)
      cmake_path(GET source STEM LAST_ONLY stem)
      string(REGEX REPLACE "\\.s$" ".S" input ${arg_PREFIX}${name})
      file(CONFIGURE OUTPUT ${folder}/${input} CONTENT "#include \"@source@\"\n" @ONLY)
      list(APPEND sources ${source})
      list(APPEND inputs ${input})
      list(APPEND outputs ${folder}/${arg_PREFIX}${stem}.o)
    endforeach()
    list(GET inputs 0 label)
    add_custom_command(OUTPUT ${outputs}
      COMMAND eze-cc ${EZE_SYSROOT_FLAGS} ${arg_FLAGS} -c ${inputs}
      WORKING_DIRECTORY ${folder}
      DEPENDS ${sources} ${common}
      COMMENT "Compiling ${label} and its batch"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND ${result} ${outputs})
  endforeach()
  set(${result} ${${result}} PARENT_SCOPE)
endfunction()

# eze_sysroot_library(NAME [SOURCES file... [PREFIX text] [FLAGS flag...]] [OBJECTS file...])
# Builds lib/libNAME.a from sources, and from objects that eze_target_objects
# declared in the same folder. Its target is sysroot-NAME.
function(eze_sysroot_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" PREFIX "SOURCES;FLAGS;OBJECTS")
  set(${name}-members ${arg_OBJECTS})
  if(arg_SOURCES)
    eze_target_objects(${name}-members
      SOURCES ${arg_SOURCES} PREFIX "${arg_PREFIX}" FLAGS ${arg_FLAGS})
  endif()

  # A response file, because libc's members would overflow a command line.
  set(response ${CMAKE_CURRENT_BINARY_DIR}/${name}.rsp)
  list(JOIN ${name}-members "\"\n\"" quoted)
  file(CONFIGURE OUTPUT ${response} CONTENT "\"@quoted@\"\n" @ONLY)

  set(archive ${EZE_SYSROOT}/lib/lib${name}.a)
  add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${archive}
    COMMAND ${EZE_AR} qcsD ${archive} @${response}
    DEPENDS ${${name}-members} ${response}
    COMMENT "Archiving lib${name}.a"
    VERBATIM)
  add_custom_target(sysroot-${name} DEPENDS ${archive})
  add_dependencies(sysroot sysroot-${name})
endfunction()
