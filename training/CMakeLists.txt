add_executable(sgfkit-export endings.cpp export.cpp positions.cpp)
sgfkit_private_headers(sgfkit-export training)
target_link_libraries(sgfkit-export PRIVATE sgfkit-all)

add_executable(sgfkit-train-moves train_moves.cpp)
target_link_libraries(sgfkit-train-moves PRIVATE sgfkit-all sgfkit-export-headers)
