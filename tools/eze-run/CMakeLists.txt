add_executable(eze-run BoardRun.cpp CtrlC.cpp DebugSession.cpp Options.cpp eze-run.cpp)
find_package(CLI11 2 REQUIRED)
target_link_libraries(eze-run PRIVATE ezeDebug CLI11::CLI11)
install(TARGETS eze-run)
