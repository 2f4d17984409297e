find_package(SDL2 REQUIRED)
find_package(X11 REQUIRED)

# These need a display of at least 1920 by 1080 with nothing else on it.
set(harness ../app/park.cpp ../gallery/exhibits.cpp)
set_source_files_properties(${harness} PROPERTIES COMPILE_OPTIONS -O0)
add_benchmarks(frame_bench frame_bench.cpp levels_bench.cpp ../support/allocations.cpp ${harness}
  LINK wonderland::app)

add_benchmarks(delay_bench delay_bench.cpp LINK wonderland::app)
target_link_options(delay_bench PRIVATE LINKER:--wrap=SDL_RenderPresent,--wrap=SDL_WaitEventTimeout)

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE SDL2::SDL2)
add_benchmarks(launch_bench launch_bench.cpp ../e2e/process.cpp LINK X11::X11)
target_compile_definitions(launch_bench PRIVATE
  WONDERLAND_PROGRAM="$<TARGET_FILE:wonderland>" BARE_WINDOW="$<TARGET_FILE:bare_window>")
add_dependencies(launch_bench wonderland bare_window)
