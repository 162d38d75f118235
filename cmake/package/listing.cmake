# Puts the sources of one eze_add_kernel into compile_commands.json, which lists no
# custom command. The target is never built, and its flags are for editors.

set(sysroot "${eze_PREFIX}/lib/eze")
foreach(language C CXX)
  set(CMAKE_${language}_COMPILE_OBJECT "\"${eze_PREFIX}/bin/eze-cc\" <FLAGS> -o <OBJECT> -c <SOURCE>")
  set(CMAKE_${language}_FLAGS "")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  set(CMAKE_${language}_FLAGS_${type} "")
endforeach()
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")

list(FILTER options EXCLUDE REGEX "^-(m|feze-|fno-eze-|fcall-barriers|fleading|Wl,|T|l|L)|\\.ldf$")
list(FILTER paths INCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
if(paths)
  add_library(${name}-sources OBJECT EXCLUDE_FROM_ALL ${paths})
  set_target_properties(${name}-sources PROPERTIES LINKER_LANGUAGE C)
  target_compile_options(${name}-sources PRIVATE ${options} ${eze_EDITOR_FLAGS}
    "$<$<COMPILE_LANGUAGE:CXX>:-isystem${sysroot}/compiler/c++;-isystem${eze_LIBCXX_INCLUDE}>"
    "-isystem${sysroot}/compiler" "-idirafter${sysroot}/include")
endif()
