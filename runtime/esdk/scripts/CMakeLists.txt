# Users copy and edit these scripts, so each comes out whole, with no INCLUDE.
function(eze_esdk_script NAME SUMMARY PROGRAM LIBRARIES HEAP_SIZE STACK_END)
  if(LIBRARIES STREQUAL "INTERNAL_RAM")
    set(LIBRARY_START "")
  else()
    set(LIBRARY_START " MAX(_SLICE_, ADDR(.code_dram) + SIZEOF(.code_dram))")
  endif()
  configure_file(esdk.ldf.in ${EZE_SYSROOT}/lib/${NAME}.ldf @ONLY)
endfunction()

set(local_end "ORIGIN(INTERNAL_RAM) + LENGTH(INTERNAL_RAM)")
eze_esdk_script(internal "the program, its libraries and its stack are all in the core"
  INTERNAL_RAM INTERNAL_RAM 2K "${local_end}")
eze_esdk_script(fast "the program and its stack are in the core, the C library in DRAM"
  INTERNAL_RAM EXTERNAL_DRAM_0 512K "${local_end}")
eze_esdk_script(legacy "the program, its libraries and its stack are all in DRAM"
  EXTERNAL_DRAM_0 EXTERNAL_DRAM_0 512K "_SLICE_ + _PROG_SIZE_FOR_CORE_")
