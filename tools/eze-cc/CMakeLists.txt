add_executable(eze-cc Objcopy.cpp eze-cc.cpp)
eze_options(eze-cc Objcopy.cpp ObjcopyOptions.td)
target_link_libraries(eze-cc PRIVATE ezeFrontend Epiphany)
install(TARGETS eze-cc)
