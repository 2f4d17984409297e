find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

# add_suite(NAME FOLDERS... LINK deps...) makes one test program of the folders' sources.
function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" LINK)
  list(TRANSFORM suite_UNPARSED_ARGUMENTS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE Catch2::Catch2WithMain ${suite_LINK})
  target_compile_definitions(${name} PRIVATE WONDERLAND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Test code gains nothing from optimizing, and compiles in half the time without.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} PRIVATE ${common_headers} support/catch.hpp)
  catch_discover_tests(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${name})
endfunction()

add_suite(engine_tests engine LINK wonderland::engine rapidcheck)
add_suite(program_tests store files cli platform fuzz
  LINK wonderland::cli wonderland::files wonderland::platform wonderland::store rapidcheck)
# libFuzzer's entry is compiled here only so that it is checked. The fuzz preset links it.
set_source_files_properties(fuzz/entry.cpp PROPERTIES
  COMPILE_DEFINITIONS WONDERLAND_FUZZ_TARGET=tickets SKIP_PRECOMPILE_HEADERS ON)
# The synthesizer, and the real mixer playing into a file.
add_suite(sound_tests sound LINK wonderland::sound)
# The scenes and their parts, on a surface in memory and a clock that the test winds.
add_suite(window_tests app gallery ui LINK wonderland::app wonderland::cli)
target_sources(window_tests PRIVATE support/allocations.cpp)
add_test(NAME "each version of Dear ImGui gets only the names that it has"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/ui/check-imgui-names" "${CMAKE_CXX_COMPILER}"
          "${PROJECT_SOURCE_DIR}/src/ui/imgui/imgui_versions.hpp")

# Not a test: scripts/contact-sheets builds it, to save the gallery's screens as pictures.
file(GLOB exhibits CONFIGURE_DEPENDS gallery/*exhibits.cpp)
add_executable(save_frames EXCLUDE_FROM_ALL frames/save_frames.cpp app/park.cpp ${exhibits})
target_include_directories(save_frames PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(save_frames PRIVATE wonderland::app)
target_compile_definitions(save_frames PRIVATE WONDERLAND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(save_frames PRIVATE -O0)
add_dependencies(save_frames wonderland) # For its resources.

# The real program, on a display of its own, under a real mouse and keyboard.
add_suite(e2e_tests e2e LINK wonderland::files wonderland::store wonderland::ui)
target_compile_definitions(e2e_tests PRIVATE WONDERLAND_PROGRAM="$<TARGET_FILE:wonderland>")
if(CMAKE_GENERATOR STREQUAL "Ninja")
  # Only its link waits for the program, or the linter's precompiled header would build it all.
  set_property(TARGET e2e_tests PROPERTY LINK_DEPENDS "$<TARGET_FILE:wonderland>")
else()
  add_dependencies(e2e_tests wonderland)
endif()

add_subdirectory(install)
