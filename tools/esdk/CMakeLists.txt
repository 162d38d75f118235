# A tree shaped like the eSDK's, made of links to our own files. The links are
# relative, so the same tree serves in the build folder and in any prefix.

set(esdk share/eze/esdk)

# Both paths are relative to the prefix, unless the target is one of LLVM's tools.
function(eze_link_file link target)
  cmake_path(GET link PARENT_PATH folder)
  if(NOT IS_ABSOLUTE ${target})
    cmake_path(RELATIVE_PATH target BASE_DIRECTORY ${folder})
  endif()
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/${link} SYMBOLIC)
endfunction()

function(eze_esdk_command name target)
  foreach(prefix e- epiphany-elf-)
    eze_link_file(${esdk}/tools/e-gnu/bin/${prefix}${name} ${target})
  endforeach()
endfunction()

foreach(name as c++ cpp g++ gcc ld objcopy)
  eze_esdk_command(${name} bin/eze-cc)
endforeach()
foreach(name objdump run)
  eze_esdk_command(${name} bin/eze-${name})
endforeach()
foreach(name addr2line ar nm ranlib readelf size strings strip)
  eze_esdk_command(${name} ${LLVM_TOOLS_BINARY_DIR}/llvm-${name})
endforeach()

configure_file(stand-in ${PROJECT_BINARY_DIR}/${esdk}/tools/host/stand-in COPYONLY)
foreach(name ar g++ gcc ranlib)
  eze_link_file(${esdk}/tools/host/bin/arm-linux-gnueabihf-${name} ${esdk}/tools/host/stand-in)
endforeach()

configure_file(setup.sh ${PROJECT_BINARY_DIR}/${esdk}/setup.sh COPYONLY)
configure_file(e-sim.in ${PROJECT_BINARY_DIR}/${esdk}/tools/e-gnu/bin/e-sim @ONLY)

function(eze_esdk_board name chip cores)
  configure_file(platform.hdf.in ${PROJECT_BINARY_DIR}/${esdk}/bsps/${name}/platform.hdf @ONLY)
  foreach(script fast internal legacy)
    eze_link_file(${esdk}/bsps/${name}/${script}.ldf lib/eze/lib/${script}.ldf)
  endforeach()
endfunction()

eze_esdk_board(current E16G301 16)
eze_esdk_board(parallella64 E64G401 64)

set(device ${esdk}/tools/e-gnu/epiphany-elf)
eze_link_file(${device}/include lib/eze/include)
eze_link_file(${device}/sys-include lib/eze/include)
eze_link_file(${device}/lib lib/eze/lib)

# File by file: device code is often compiled with this folder too, and the
# prefix's include folder may be the host's own.
file(GLOB_RECURSE headers RELATIVE ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/include/*.h)
foreach(header IN LISTS headers)
  eze_link_file(${esdk}/tools/host/include/${header} include/${header})
endforeach()
eze_link_file(${esdk}/tools/host/lib lib)
# The eSDK has one such folder for each kind of host, and makefiles name them.
foreach(host armv7l x86_64)
  eze_link_file(${esdk}/tools/host.${host} ${esdk}/tools/host)
endforeach()

# What a link line written for GNU ld names.
eze_link_file(lib/eze/lib/libepiphany.a lib/eze/lib/libezecore.a)
eze_link_file(lib/eze/lib/libg.a lib/eze/lib/libc.a)
eze_link_file(lib/eze/lib/libgcc.a lib/eze/lib/libbuiltins.a)
set(EZE_SYSROOT ${PROJECT_BINARY_DIR}/lib/eze)
foreach(object crtbegin crtend crti crtn)
  eze_sysroot_object(${object}.o empty.s)
endforeach()

install(DIRECTORY ${PROJECT_BINARY_DIR}/${esdk} DESTINATION share/eze USE_SOURCE_PERMISSIONS)
