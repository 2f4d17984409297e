# The fuzzers. The ordinary tests compile the same sources, and run each target on its samples.

# Of the files layer they need only these, which spares instrumenting the rest.
set(files "${PROJECT_SOURCE_DIR}/src/files")
find_package(SDL2 REQUIRED)
add_library(fuzz_support STATIC
  promises.cpp "${files}/bookmark.cpp" "${files}/encoding.cpp" "${files}/text_file.cpp"
  "${files}/../platform/desktop/decode.cpp" "${files}/../platform/posix.cpp"
  "${files}/../platform/folders.cpp")
target_include_directories(fuzz_support PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz_support PUBLIC wonderland::engine PRIVATE SDL2::SDL2)

add_custom_target(fuzzers)
foreach(target challenges levels layouts links replays share_codes tickets)
  add_executable(fuzz_${target} entry.cpp ${target}.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE WONDERLAND_FUZZ_TARGET=${target})
  target_link_libraries(fuzz_${target} PRIVATE fuzz_support)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  add_dependencies(fuzzers fuzz_${target})
endforeach()
