find_package(benchmark REQUIRED)

# add_benchmarks(NAME SOURCES... LINK deps...) makes one of the programs that scripts/bench runs.
add_custom_target(benchmarks)
add_dependencies(benchmarks wonderland) # For its resources.
function(add_benchmarks name)
  cmake_parse_arguments(PARSE_ARGV 1 bench "" "" LINK)
  add_executable(${name} ${bench_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE bench_support ${bench_LINK})
  add_dependencies(benchmarks ${name})
endfunction()

add_library(bench_support STATIC measure.cpp)
target_include_directories(bench_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(bench_support PUBLIC WONDERLAND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_support PUBLIC benchmark::benchmark fmt::fmt)

pkg_check_modules(hyperscan REQUIRED IMPORTED_TARGET libhs)

add_benchmarks(engine_bench matcher_bench.cpp generator_bench.cpp growth_bench.cpp rush_bench.cpp
  night_bench.cpp marks_bench.cpp
  LINK wonderland::engine PkgConfig::hyperscan)

add_benchmarks(store_bench store_bench.cpp stocked_home.cpp LINK wonderland::app)

add_benchmarks(sound_bench sound_bench.cpp LINK wonderland::sound)

add_benchmarks(book_bench book_bench.cpp LINK wonderland::files)

find_package(SDL2 REQUIRED)
find_package(X11 REQUIRED)

# These need a display of at least 1920 by 1080 with nothing else on it.
file(GLOB harness CONFIGURE_DEPENDS ../app/park.cpp ../gallery/*exhibits.cpp)
set_source_files_properties(${harness} PROPERTIES COMPILE_OPTIONS -O0)
add_benchmarks(frame_bench frame_bench.cpp levels_bench.cpp ../support/allocations.cpp ${harness}
  LINK wonderland::app)

add_benchmarks(delay_bench delay_bench.cpp LINK wonderland::cli wonderland::app)
target_link_options(delay_bench PRIVATE LINKER:--wrap=SDL_RenderPresent,--wrap=SDL_WaitEventTimeout)

add_benchmarks(timer_bench timer_bench.cpp ../e2e/desktop.cpp ../e2e/process.cpp
  LINK wonderland::files wonderland::ui)
target_compile_definitions(timer_bench PRIVATE WONDERLAND_PROGRAM="$<TARGET_FILE:wonderland>")

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE SDL2::SDL2)
add_benchmarks(launch_bench launch_bench.cpp ../e2e/process.cpp LINK X11::X11)
target_compile_definitions(launch_bench PRIVATE
  WONDERLAND_PROGRAM="$<TARGET_FILE:wonderland>" BARE_WINDOW="$<TARGET_FILE:bare_window>")
add_dependencies(launch_bench wonderland bare_window)
