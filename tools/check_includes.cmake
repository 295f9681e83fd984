# cmake -DFOLDER=DIR -P check_includes.cmake fails if a file there reaches for the disk, threads, the terminal or
# the command line, or climbs out of its folder.
set(refused "\"\\.\\./|<(tbb/|oneapi/|archive|isa-l|CLI/|sys/|unistd|fcntl|filesystem|fstream|iostream|thread|future)")
if(FOLDER MATCHES "/libgo$")
  string(APPEND refused "|<(fmt/|Eigen/|nlohmann/|utf8proc|iconv)")
endif()
file(GLOB_RECURSE files "${FOLDER}/*.h" "${FOLDER}/*.cpp")
foreach(file IN LISTS files)
  file(STRINGS "${file}" lines REGEX "^# *include *(${refused})")
  if(lines)
    message(SEND_ERROR "${file} may not have: ${lines}")
  endif()
endforeach()
