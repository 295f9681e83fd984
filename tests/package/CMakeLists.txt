# A project of its own, which uses sgfkit as anyone else would: installed, or with -DSGFKIT_GIT=URL fetched.
cmake_minimum_required(VERSION 3.22)
project(uses-sgfkit CXX)

if(SGFKIT_GIT)
  include(FetchContent)
  FetchContent_Declare(sgfkit GIT_REPOSITORY ${SGFKIT_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(sgfkit)
else()
  find_package(sgfkit 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE sgfkit::sgf sgfkit::go)
