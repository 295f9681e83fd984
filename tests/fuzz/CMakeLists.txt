add_library(fuzz-support STATIC readers.cpp analyses.cpp games.cpp indexes.cpp ../support/invariants.cpp)
sgfkit_private_headers(fuzz-support tests)
target_link_libraries(fuzz-support PUBLIC fuzz-support-headers sgfkit-all)

# The variable FUZZ_TARGET chooses the target.
if(SGFKIT_FUZZ)
  add_executable(fuzz fuzz.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT fuzz.cpp) # only so that it keeps compiling
endif()
target_link_libraries(fuzz PRIVATE fuzz-support)
