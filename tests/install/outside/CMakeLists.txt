# A project that knows the engine only as it is installed.
cmake_minimum_required(VERSION 3.21)
project(outside LANGUAGES CXX)

find_package(wonderland 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE wonderland::engine)

# Each installed header must compile by itself.
get_target_property(include wonderland::engine INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE "${include}" "${include}/*.hpp")
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT "${header}.cpp" CONTENT "#include <${header}>\n")
  target_sources(outside PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
endforeach()
