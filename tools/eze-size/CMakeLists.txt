add_executable(eze-size eze-size.cpp)
target_compile_definitions(eze-size PRIVATE EZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(eze-size PRIVATE ezeReport ezeFrontend)
install(TARGETS eze-size)
