add_executable(eze-size Request.cpp eze-size.cpp)
eze_options(eze-size Request.cpp Options.td)
target_link_libraries(eze-size PRIVATE ezeReport ezeFrontend)
install(TARGETS eze-size)
