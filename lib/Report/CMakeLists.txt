# The page's style sheet becomes a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css)
file(READ report.css style)
file(CONFIGURE OUTPUT ReportStyle.inc CONTENT "R\"css(@style@)css\"" @ONLY)

add_library(ezeReport STATIC
  Attribution.cpp Budget.cpp Comparison.cpp DiffReport.cpp Disassembly.cpp Dump.cpp Format.cpp
  HtmlReport.cpp InstrKind.cpp JsonReport.cpp MemoryMap.cpp Needs.cpp Placement.cpp Sizes.cpp
  SourceLines.cpp Table.cpp TextReport.cpp Treemap.cpp Why.cpp Width.cpp)
eze_room(ezeReport Report)
target_include_directories(ezeReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ezeReport PUBLIC ezeImage)

# Reading LLVM's headers is most of the work in these, so it is shared.
set_target_properties(ezeReport PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
