add_library(ezeCheck STATIC
  Call.cpp Checker.cpp Compare.cpp Generator.cpp Harness.cpp HarnessBuilder.cpp Judge.cpp Print.cpp
  Reduce.cpp Runner.cpp Signature.cpp Unit.cpp)
eze_room(ezeCheck Check)
target_link_libraries(ezeCheck PUBLIC ezeFrontend ezeReport ezeSim PRIVATE ezeLink)
# The simulator's headers throw.
set_target_properties(ezeCheck PROPERTIES EZE_EXCEPTIONS ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
