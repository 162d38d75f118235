add_library(ezeDevice STATIC
  Board.cpp ElfReader.cpp Error.cpp Executable.cpp FitTables.cpp HostCalls.cpp Loader.cpp
  Node.cpp SRecordReader.cpp Sandbox.cpp)
eze_room(ezeDevice Device)
target_compile_definitions(ezeDevice PRIVATE _FILE_OFFSET_BITS=64)
target_link_libraries(ezeDevice PUBLIC ezeABI)
