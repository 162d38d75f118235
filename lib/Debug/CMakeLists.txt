option(EZE_DWARF "Name source lines and variables, through libdw" ${EZE_TOOLCHAIN})

find_package(nlohmann_json 3 REQUIRED)
add_library(ezeDebug STATIC
  Backtrace.cpp CallTracker.cpp Debugger.cpp Demangle.cpp Evaluator.cpp HeapProfile.cpp
  OutputFile.cpp Profiler.cpp ReuseProfile.cpp RunControl.cpp Statistics.cpp
  Symbolizer.cpp Timeline.cpp Tracer.cpp UsageProfile.cpp)
eze_room(ezeDebug Debug)
# Observers see every instruction.
target_compile_options(ezeDebug PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
target_link_libraries(ezeDebug PUBLIC ezeSim PRIVATE nlohmann_json::nlohmann_json)

if(EZE_DWARF)
  find_library(EZE_LIBDW dw REQUIRED)
  find_library(EZE_LIBELF elf REQUIRED)
  target_sources(ezeDebug PRIVATE Dwarf.cpp DwarfTypes.cpp)
  target_link_libraries(ezeDebug PRIVATE ${EZE_LIBDW} ${EZE_LIBELF})
else()
  target_sources(ezeDebug PRIVATE NoDwarf.cpp)
endif()
