cmake_minimum_required(VERSION 3.21)
project(wonderland VERSION 0.1.0 DESCRIPTION "An arcade of number puzzles" LANGUAGES CXX)

option(WONDERLAND_WERROR "Treat warnings as errors" OFF)
option(WONDERLAND_SANITIZE "Build with the address and undefined-behavior sanitizers" OFF)
option(WONDERLAND_FUZZ "Build the fuzzers, which need clang" OFF)
option(WONDERLAND_BENCHMARKS "Build the benchmarks, which need their peers installed" OFF)
# Most of the compiler's time goes on the library's headers and templates, so each folder is
# compiled as one file. Its sources must not share a name in their unnamed namespaces.
option(WONDERLAND_UNITY "Compile each folder as one file" ON)
set(WONDERLAND_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if Catch2 is installed")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a first build's time is the optimizer's, and only the matcher gains from more of it.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Each system names the libraries in the same way, and lists the sources that are not for it.
if(EMSCRIPTEN)
  include(src/platform/web/libraries.cmake)
else()
  include(src/platform/desktop/libraries.cmake)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Designated initializers leave fields at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                      -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers
                      ${relaxed_warnings})
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # From version 19 it blames us for a deprecated call inside libstdc++ 12's stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
  endif()
  if(WONDERLAND_UNITY)
    # One file's own names would count against the next. The `separate` preset has these warnings.
    add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  if(WONDERLAND_WERROR)
    add_compile_options(-Werror)
  endif()
  if(WONDERLAND_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
  endif()
  if(WONDERLAND_FUZZ)
    add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link)
  endif()
endif()

set(common_headers
  <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <set>
  <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)

# add_layer(NAME FOLDER [PUBLIC deps...] [PRIVATE deps...]) builds a folder as wonderland::NAME,
# whose headers are reached as "NAME/...".
function(add_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "${foreign_sources}")
  add_library(wonderland_${name} STATIC ${sources})
  add_library(wonderland::${name} ALIAS wonderland_${name})
  cmake_path(GET folder PARENT_PATH root)
  target_include_directories(wonderland_${name} PUBLIC "$<BUILD_INTERFACE:${root}>")
  target_link_libraries(wonderland_${name} ${ARGN})
  set_target_properties(wonderland_${name} PROPERTIES
    UNITY_BUILD ${WONDERLAND_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH group)
    cmake_path(RELATIVE_PATH group BASE_DIRECTORY "${root}")
    string(MAKE_C_IDENTIFIER "${group}" group)
    # Users of the installed engine need only a part of base, and not the libraries of the rest.
    if(NOT group STREQUAL "engine_base")
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
endfunction()

# What only its internal parts use is not asked of those who link to the installed library.
add_layer(engine "${PROJECT_SOURCE_DIR}/engine"
  PUBLIC fmt::fmt "$<BUILD_INTERFACE:tl::expected;nlohmann_json::nlohmann_json>"
  PRIVATE PkgConfig::utf8proc
          "$<BUILD_INTERFACE:PkgConfig::sodium;ICU::uc;LibXml2::LibXml2;ZLIB::ZLIB;${CSV_LIBRARY}>")
file(GLOB matcher engine/search/*.cpp)
set_source_files_properties(${matcher} PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(wonderland_engine PRIVATE ${common_headers})
target_include_directories(wonderland_engine SYSTEM PRIVATE "${CSV_INCLUDE_DIR}")

# The tables of printed words are compiled in, since the engine reads no files.
file(GLOB word_tables CONFIGURE_DEPENDS assets/words/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${word_tables})
set(word_table_texts "")
foreach(table IN LISTS word_tables)
  cmake_path(GET table STEM tag)
  file(READ "${table}" text)
  string(APPEND word_table_texts "{\"${tag}\", R\"table(${text})table\"},\n")
endforeach()
configure_file(engine/print/word_tables.cpp.in word_tables.cpp @ONLY)
target_sources(wonderland_engine PRIVATE "${PROJECT_BINARY_DIR}/word_tables.cpp")

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(src/platform/web)
else()
  add_subdirectory(src/package)
endif()

if(WONDERLAND_TESTS STREQUAL "AUTO")
  find_package(Catch2 QUIET)
  find_package(rapidcheck QUIET)
  if(NOT Catch2_FOUND OR NOT rapidcheck_FOUND)
    set(WONDERLAND_TESTS OFF)
  endif()
endif()
if(WONDERLAND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WONDERLAND_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(WONDERLAND_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
