eze_sysroot_headers(include)

set(topics chip-barrier channel dma-queue fence sleep wait wait-group wake)

# Both libraries hold the optional parts of start-up, so either one is complete.
eze_target_objects(start PREFIX start- SOURCES
  ../start/constructors.c
  ../start/serve-jobs.c
  ../start/step-constructors.S
  ../start/step-int-mode.S
  ../start/step-truncate-mode.S)
# The collectives only call other routines, and have no assembly of their own.
eze_target_objects(collectives PREFIX core- FLAGS -ffunction-sections -fdata-sections
  SOURCES collective.c)

list(TRANSFORM topics APPEND .c OUTPUT_VARIABLE c_sources)
eze_sysroot_library(ezecore OBJECTS ${start} ${collectives} PREFIX core- FLAGS -ffunction-sections
  SOURCES ${c_sources} address.c barrier.c copy.c dma-copy.c dma-describe.c inline.c timer.c)

list(APPEND topics core-set)
list(TRANSFORM topics REPLACE ".+" "asm/\\0.S" OUTPUT_VARIABLE asm_sources)
eze_sysroot_library(ezecore-asm OBJECTS ${start} ${collectives} PREFIX asm- SOURCES ${asm_sources})
# Only one target may build the objects that the two share.
add_dependencies(sysroot-ezecore-asm sysroot-ezecore)
