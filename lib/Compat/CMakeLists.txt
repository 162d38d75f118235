# The Clang*.cpp files are compiled in the front end's batch of Clang's headers.
add_library(ezeCompat OBJECT LLVM.cpp)
eze_room(ezeCompat Compat)
target_link_libraries(ezeCompat PUBLIC eze-llvm)
