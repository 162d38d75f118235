# The page's style sheet becomes a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css)
file(READ report.css style)
file(CONFIGURE OUTPUT ReportStyle.inc CONTENT "R\"css(@style@)css\"" @ONLY)

add_library(ezeReport STATIC
  Budget.cpp
  CallGraph.cpp
  Comparison.cpp
  Decoder.cpp
  Disassembly.cpp
  Dump.cpp
  Format.cpp
  HtmlReport.cpp
  Image.cpp
  Items.cpp
  JsonReport.cpp
  MemoryMap.cpp
  Purpose.cpp
  RegisterState.cpp
  Sizes.cpp
  SourceLines.cpp
  StackDepth.cpp
  Table.cpp
  TextReport.cpp
  Treemap.cpp
  Why.cpp
  Width.cpp
)
target_include_directories(ezeReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ezeReport PUBLIC Epiphany)
# libstdc++ 12's own std::stable_sort calls a deprecated function.
target_compile_options(ezeReport PRIVATE -Wno-deprecated-declarations)

# Reading LLVM's headers is most of the work in these, so it is shared.
set_target_properties(ezeReport PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7)
