add_executable(eze-run CtrlC.cpp DebugSession.cpp Options.cpp OutputFile.cpp eze-run.cpp)
target_compile_definitions(eze-run PRIVATE EZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(eze-run PRIVATE ezeSimTools)
install(TARGETS eze-run)
