find_package(benchmark REQUIRED)

# add_benchmarks(NAME SOURCES... LINK deps...) makes one of the programs that scripts/bench runs.
add_custom_target(benchmarks)
function(add_benchmarks name)
  cmake_parse_arguments(PARSE_ARGV 1 bench "" "" LINK)
  add_executable(${name} ${bench_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE bench_support ${bench_LINK})
  add_dependencies(benchmarks ${name})
endfunction()

# The benchmarks find the game's resources beside themselves.
file(CREATE_LINK "${PROJECT_BINARY_DIR}/share" "${CMAKE_CURRENT_BINARY_DIR}/share" SYMBOLIC)

add_library(bench_support STATIC measure.cpp)
target_include_directories(bench_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(bench_support PUBLIC WONDERLAND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_support PUBLIC benchmark::benchmark fmt::fmt)

include(engine.cmake OPTIONAL)
include(store.cmake OPTIONAL)
include(window.cmake OPTIONAL)
