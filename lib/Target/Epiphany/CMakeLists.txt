list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(TableGen)
set(LLVM_TABLEGEN_EXE ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen)
set(LLVM_TARGET_DEFINITIONS Epiphany.td)

function(epiphany_tablegen table backend)
  tablegen(LLVM EpiphanyGen${table}.inc ${backend} EXTRA_INCLUDES ${LLVM_INCLUDE_DIRS})
  set(TABLEGEN_OUTPUT ${TABLEGEN_OUTPUT} PARENT_SCOPE)
endfunction()

epiphany_tablegen(AsmMatcher -gen-asm-matcher)
epiphany_tablegen(AsmWriter -gen-asm-writer)
epiphany_tablegen(DAGISel -gen-dag-isel)
epiphany_tablegen(DisassemblerTables -gen-disassembler)
epiphany_tablegen(InstrInfo -gen-instr-info)
epiphany_tablegen(MCCodeEmitter -gen-emitter)
epiphany_tablegen(RegisterInfo -gen-register-info)
epiphany_tablegen(SDNodeInfo -gen-sd-node-info)
epiphany_tablegen(SubtargetInfo -gen-subtarget)
add_custom_target(EpiphanyTables DEPENDS ${TABLEGEN_OUTPUT})

add_library(Epiphany SHARED
  AsmParser/EpiphanyAsmEffects.cpp
  AsmParser/EpiphanyAsmParser.cpp
  AsmParser/EpiphanyAssembler.cpp
  AsmParser/EpiphanyDirectives.cpp
  AsmParser/EpiphanyLiterals.cpp
  AsmParser/EpiphanySourceFiles.cpp
  Disassembler/EpiphanyDisassembler.cpp
  MCTargetDesc/EpiphanyAsmBackend.cpp
  MCTargetDesc/EpiphanyELFObjectWriter.cpp
  MCTargetDesc/EpiphanyFields.cpp
  MCTargetDesc/EpiphanyInstPrinter.cpp
  MCTargetDesc/EpiphanyMCAsmInfo.cpp
  MCTargetDesc/EpiphanyMCCodeEmitter.cpp
  MCTargetDesc/EpiphanyMCTargetDesc.cpp
  MCTargetDesc/EpiphanyNames.cpp
  MCTargetDesc/EpiphanyNarrowing.cpp
  TargetInfo/EpiphanyTargetInfo.cpp
)
add_dependencies(Epiphany EpiphanyTables)
target_include_directories(Epiphany PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(Epiphany SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(Epiphany PUBLIC ezeABI ezeCompat)
install(TARGETS Epiphany LIBRARY DESTINATION lib)

add_library(EpiphanyCodeGen OBJECT
  EpiphanyAsmPrinter.cpp
  EpiphanyCachedCalls.cpp
  EpiphanyCallFrames.cpp
  EpiphanyCallLowering.cpp
  EpiphanyChecks.cpp
  EpiphanyCompareLowering.cpp
  EpiphanyConstants.cpp
  EpiphanyExpandISel.cpp
  EpiphanyExpandPseudos.cpp
  EpiphanyFrameLowering.cpp
  EpiphanyFramePlan.cpp
  EpiphanyIR.cpp
  EpiphanyPassBuilder.cpp
  EpiphanyISelDAGToDAG.cpp
  EpiphanyISelLowering.cpp
  EpiphanyInlineAsm.cpp
  EpiphanyInstrInfo.cpp
  EpiphanyInterrupts.cpp
  EpiphanyModeSwitch.cpp
  EpiphanyMultiply.cpp
  EpiphanyPassConfig.cpp
  EpiphanyPrepareIR.cpp
  EpiphanyRegisterInfo.cpp
  EpiphanySubtarget.cpp
  EpiphanyTargetMachine.cpp
  EpiphanyTargetTransformInfo.cpp
)
set_source_files_properties(EpiphanyChecks.cpp PROPERTIES
  COMPILE_DEFINITIONS EZE_CHECKED_DEFAULT="$<BOOL:${EZE_CHECKED}>")
add_dependencies(EpiphanyCodeGen EpiphanyTables)
target_include_directories(EpiphanyCodeGen PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(EpiphanyCodeGen SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(EpiphanyCodeGen PRIVATE ezeABI ezeCompat)
eze_room(EpiphanyCodeGen Passes)
if(EZE_PCH)
  target_precompile_headers(EpiphanyCodeGen PRIVATE EpiphanyPrecompiled.h)
endif()
target_link_libraries(Epiphany PRIVATE EpiphanyCodeGen)
