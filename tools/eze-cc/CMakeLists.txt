add_executable(eze-cc eze-cc.cpp)
target_link_libraries(eze-cc PRIVATE ezeFrontend)
install(TARGETS eze-cc)
