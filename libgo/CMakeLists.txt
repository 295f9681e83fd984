file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sgfkit-go STATIC ${sources})
add_library(sgfkit::go ALIAS sgfkit-go)
target_compile_features(sgfkit-go PUBLIC cxx_std_20)
target_include_directories(sgfkit-go PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
sgfkit_private_headers(sgfkit-go libgo)
sgfkit_check_includes(sgfkit-go libgo)

target_compile_options(sgfkit-go PRIVATE ${SGFKIT_MORE_INLINING})

if(MINGW) # GCC bug 54412: on Windows it does not align the stack for wide vectors
  target_compile_options(sgfkit-go PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

foreach(model net hand_judge server_judge unfinished_judge move)
  sgfkit_embed(sgfkit-go weights/${model}.bin sgfkit::go::${model}_weights libgo/weights.h)
endforeach()
