add_library(ezePlatform STATIC HostedDebugger.cpp Simulator.cpp)
target_include_directories(ezePlatform PUBLIC .)
target_link_libraries(ezePlatform PUBLIC ezeSim PRIVATE ezeDebug)

# eze_host_library(NAME SOURCES file... HEADERS folder...)
# A shared library with the simulator inside, which exports only its C interface,
# and a static one of the same objects.
function(eze_host_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;HEADERS")
  add_library(${name} SHARED ${arg_SOURCES})
  target_include_directories(${name} PUBLIC ${arg_HEADERS})
  target_link_libraries(${name} PRIVATE ezePlatform)
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
  set_target_properties(${name} PROPERTIES
    SOVERSION 1 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  set(parts ${name} ezePlatform ezeDebug ezeSim ezeDevice)
  list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
  add_library(${name}-static STATIC ${parts})
  set_target_properties(${name}-static PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE CXX
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
  install(TARGETS ${name} ${name}-static DESTINATION lib)
  foreach(folder IN LISTS arg_HEADERS)
    install(DIRECTORY ${folder}/ DESTINATION include)
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB_RECURSE headers RELATIVE ${folder} ${folder}/*.h)
    foreach(header IN LISTS headers)
      configure_file(${folder}/${header} ${PROJECT_BINARY_DIR}/include/${header} COPYONLY)
    endforeach()
  endforeach()
endfunction()

eze_host_library(ezehost SOURCES Api.cpp JobQueue.cpp Workgroup.cpp HEADERS include)
