file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sgfkit-export ${sources})
sgfkit_private_headers(sgfkit-export training)
target_link_libraries(sgfkit-export PRIVATE sgfkit-all)
