add_executable(eze-objdump eze-objdump.cpp)
eze_options(eze-objdump eze-objdump.cpp Options.td)
target_link_libraries(eze-objdump PRIVATE ezeReport ezeSupport)
install(TARGETS eze-objdump)
