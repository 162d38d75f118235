add_executable(eze-check eze-check.cpp)
eze_options(eze-check eze-check.cpp Options.td)
target_link_libraries(eze-check PRIVATE ezeCheck)
install(TARGETS eze-check)
