# libc.a and libm.a: newlib, with our own code where the chip or its size asks.

option(EZE_REBUILD_LIBC "Compile libc and libm again whenever eze-cc changes" ON)

include(newlib.cmake)
eze_sysroot_headers(include)

set(common
  # The prefix is newlib's, by which the eSDK's linker scripts place members.
  PREFIX lib_a-
  # newlib puns types, and the link inlines it into the code that owns the data.
  FLAGS -fno-strict-aliasing -fno-builtin -ffp-contract=off -D_COMPILING_NEWLIB
        -ffile-prefix-map=${newlib}=newlib)
if(NOT EZE_REBUILD_LIBC)
  list(PREPEND common STABLE)
endif()
set(own_options -D_GNU_SOURCE -I${CMAKE_CURRENT_SOURCE_DIR}
  -I${CMAKE_CURRENT_SOURCE_DIR}/../builtins -isystem ${newlib}/libc)
set(newlib_options -w -std=gnu11 -include ${CMAKE_CURRENT_SOURCE_DIR}/newlib-build.h
  -iquote ${newlib}/libm/common -I${newlib}/libc/time
  DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/newlib-build.h ${EZE_SYSROOT}/include/newlib.h)

file(GLOB own_c CONFIGURE_DEPENDS cxx/*.c* stdio/*.c stdlib/*.[cS] string/*.[cS] system/*.[cS])
file(GLOB own_m CONFIGURE_DEPENDS math/*.c)
foreach(library c m)
  eze_target_objects(own-${library} SOURCES ${own_${library}} ${common} ${own_options})
  eze_target_objects(newlib-${library} SOURCES ${newlib_${library}} ${common} ${newlib_options})
  eze_sysroot_library(${library} OBJECTS ${own-${library}} ${newlib-${library}})
endforeach()

add_custom_target(clean-libc
  COMMAND ${CMAKE_COMMAND} -E rm -f ${own-c} ${own-m} ${newlib-c} ${newlib-m})
