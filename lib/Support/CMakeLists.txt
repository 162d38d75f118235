add_library(ezeSupport STATIC Files.cpp Options.cpp Process.cpp)
eze_room(ezeSupport Support)
target_link_libraries(ezeSupport PUBLIC eze-llvm)
