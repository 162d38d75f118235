add_executable(eze-objdump eze-objdump.cpp)
target_compile_definitions(eze-objdump PRIVATE EZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(eze-objdump PRIVATE ezeReport)
install(TARGETS eze-objdump)
