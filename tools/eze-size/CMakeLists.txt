add_executable(eze-size Request.cpp eze-size.cpp)
target_compile_definitions(eze-size PRIVATE EZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(eze-size PRIVATE ezeReport ezeFrontend)
install(TARGETS eze-size)
