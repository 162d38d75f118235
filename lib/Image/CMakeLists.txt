add_library(ezeImage STATIC
  CallGraph.cpp Decoder.cpp Image.cpp Items.cpp RegisterState.cpp StackDepth.cpp)
eze_room(ezeImage Image)
target_link_libraries(ezeImage PUBLIC Epiphany)
set_target_properties(ezeImage PROPERTIES UNITY_BUILD ON)
