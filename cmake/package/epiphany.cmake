# A CMake toolchain file for projects that run on the Epiphany:
#   cmake -B build --toolchain PREFIX/share/eze/epiphany.cmake

get_filename_component(eze_prefix "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR epiphany)
set(CMAKE_CROSSCOMPILING_EMULATOR "${eze_prefix}/bin/eze-run")

foreach(language ASM C CXX)
  set(CMAKE_${language}_COMPILER "${eze_prefix}/bin/eze-cc")
  set(CMAKE_EXECUTABLE_SUFFIX_${language} .elf)
endforeach()
foreach(tool ar nm objcopy objdump ranlib readelf strip)
  string(TOUPPER ${tool} variable)
  set(CMAKE_${variable} "${CMAKE_CURRENT_LIST_DIR}/esdk/tools/e-gnu/bin/e-${tool}"
    CACHE FILEPATH "The Epiphany's ${tool}")
endforeach()

list(APPEND CMAKE_FIND_ROOT_PATH "${eze_prefix}/lib/eze")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
