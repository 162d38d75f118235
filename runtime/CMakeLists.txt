# What programs link. The functions used below are in cmake/EzeSysroot.cmake.

if(TARGET eze-cc)
  include(EzeSysroot)
endif()
