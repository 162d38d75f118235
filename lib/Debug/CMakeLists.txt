option(EZE_DWARF "Name source lines and variables, through libdw" ${EZE_TOOLCHAIN})

find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
add_library(ezeDebug STATIC
  AddressChecker.cpp Backtrace.cpp CallTracker.cpp Coverage.cpp DapChannel.cpp DapServer.cpp
  Debugger.cpp Demangle.cpp Evaluator.cpp Expressions.cpp Formats.cpp HappensBefore.cpp
  HeapProfile.cpp InstrumentOptions.cpp Instruments.cpp Object.cpp OutputFile.cpp Polling.cpp
  Profiler.cpp RaceChecker.cpp Races.cpp ReuseProfile.cpp RunControl.cpp Statistics.cpp
  Symbolizer.cpp Target.cpp Timeline.cpp Tracer.cpp UsageProfile.cpp)
eze_room(ezeDebug Debug)
# Observers see every instruction.
target_compile_options(ezeDebug PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
target_link_libraries(ezeDebug PUBLIC ezeSim PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# These only wait for a person, and take long to optimise.
set_source_files_properties(DapChannel.cpp DapServer.cpp Debugger.cpp Expressions.cpp
  InstrumentOptions.cpp PROPERTIES COMPILE_OPTIONS -O0)

if(EZE_DWARF)
  find_library(EZE_LIBDW dw REQUIRED)
  find_library(EZE_LIBELF elf REQUIRED)
  target_sources(ezeDebug PRIVATE Dwarf.cpp DwarfLocations.cpp DwarfTypes.cpp)
  target_link_libraries(ezeDebug PRIVATE ${EZE_LIBDW} ${EZE_LIBELF})
else()
  target_sources(ezeDebug PRIVATE NoDwarf.cpp)
endif()
