eze_host_library(e-hal
  SOURCES Groups.cpp Memory.cpp NamedRegions.cpp PlatformFile.cpp Session.cpp
    TimingBudget.cpp
  HEADERS include ../shared)

# The loader shares e-hal's state, so it is the same library by another name.
set(loader ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libe-loader.so)
file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
file(CREATE_LINK libe-hal.so ${loader} SYMBOLIC)
install(FILES ${loader} DESTINATION lib)
