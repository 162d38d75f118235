# eze_core_program(NAME SOURCE [FLAG...])
# Compiles and links NAME.elf in the current build folder with the eze-cc and the
# sysroot of this build. Its target is NAME-elf.
function(eze_core_program name source)
  cmake_path(ABSOLUTE_PATH source)
  set(sysroot ${PROJECT_BINARY_DIR}/lib/eze/lib)
  add_custom_command(OUTPUT ${name}.elf
    COMMAND eze-cc -g -Wall -Wextra ${ARGN} -MD -MF ${name}.d ${source} -o ${name}.elf
    DEPENDS eze-cc sysroot ${source} ${sysroot}/crt0.o ${sysroot}/libezecore.a
    DEPFILE ${name}.d
    VERBATIM)
  add_custom_target(${name}-elf ALL DEPENDS ${name}.elf)
endfunction()
