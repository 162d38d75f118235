# Each folder of lib/ is a room. A target can include only the headers of rooms
# that it links, so an arrow that docs/architecture.md lacks does not compile.

# eze_room(TARGET FOLDER): lets TARGET and its users include "FOLDER/...".
function(eze_room target folder)
  set(view ${PROJECT_BINARY_DIR}/rooms/${folder}/lib)
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lib/${folder} ${view}/${folder} SYMBOLIC)
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES ${view})
  target_include_directories(${target} INTERFACE ${view})
endfunction()
