set(resources "${PROJECT_BINARY_DIR}/share/wonderland")
set(here "${CMAKE_CURRENT_SOURCE_DIR}")

add_layer(store "${here}/store"
  PUBLIC wonderland::files SQLiteCpp
  PRIVATE PkgConfig::sodium Threads::Threads)
add_layer(files "${here}/files"
  PUBLIC wonderland::platform
  PRIVATE PkgConfig::pangocairo PkgConfig::qrencode pugixml::pugixml)
add_layer(platform "${here}/platform"
  PUBLIC wonderland::engine SDL2::SDL2 Threads::Threads
  PRIVATE Iconv::Iconv PkgConfig::pangocairo PkgConfig::speech)
target_include_directories(wonderland_platform SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
add_layer(sound "${here}/sound" PUBLIC wonderland::platform PRIVATE PkgConfig::sdl_mixer)
add_layer(ui "${here}/ui"
  PUBLIC wonderland::platform PkgConfig::sdl_extras
  PRIVATE PkgConfig::imgui)
add_layer(games "${here}/games" PUBLIC wonderland::ui)
add_layer(play "${here}/play" PUBLIC wonderland::games)
add_layer(scenes "${here}/scenes" PUBLIC wonderland::play wonderland::files wonderland::store)
add_layer(app "${here}/app" PUBLIC wonderland::scenes)
add_layer(shell "${here}/shell" PUBLIC wonderland::app wonderland::sound)
add_layer(cli "${here}/cli"
  PUBLIC wonderland::platform
  PRIVATE wonderland::shell wonderland::files wonderland::store CLI11::CLI11)

# These layers have no hot loops, and share one precompiled header. That takes the same
# options in all of them.
target_compile_definitions(wonderland_platform PUBLIC _REENTRANT)
target_precompile_headers(wonderland_files PRIVATE ${common_headers} <future> <SDL.h>)
target_compile_options(wonderland_files PRIVATE ${thread_option} $<$<CONFIG:Release>:-Og>)
foreach(layer IN ITEMS games play store scenes app shell cli)
  target_precompile_headers(wonderland_${layer} REUSE_FROM wonderland_files)
  target_compile_options(wonderland_${layer} PRIVATE ${thread_option} $<$<CONFIG:Release>:-Og>)
endforeach()

target_compile_definitions(wonderland_cli PRIVATE WONDERLAND_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE all_code CONFIGURE_DEPENDS "${here}/*.[ch]pp" "${PROJECT_SOURCE_DIR}/engine/*.[ch]pp")
add_custom_command(OUTPUT layers.checked
  COMMAND "${CMAKE_COMMAND}" -P "${here}/layers.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch layers.checked
  DEPENDS layers.cmake ${all_code} COMMENT "Checking the layers")

# The program finds its resources beside itself. A file that is deleted changes the list.
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/assets/*" "${PROJECT_SOURCE_DIR}/levels/*")
file(CONFIGURE OUTPUT shipped.list CONTENT "${shipped}")
add_custom_command(OUTPUT resources.copied
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${resources}/assets" "${resources}/levels"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/assets" "${resources}/assets"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/levels" "${resources}/levels"
  COMMAND "${CMAKE_COMMAND}" -E touch resources.copied
  DEPENDS ${shipped} "${CMAKE_CURRENT_BINARY_DIR}/shipped.list" COMMENT "Copying the resources")

add_custom_target(resources DEPENDS resources.copied)

add_executable(wonderland main.cpp layers.checked)
add_dependencies(wonderland resources)
target_link_libraries(wonderland PRIVATE wonderland::cli)
set_target_properties(wonderland PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# copy_font(ROLE NAMES...) copies the first of the font files that is installed.
function(copy_font role)
  set(folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
              /Library/Fonts "$ENV{HOME}/Library/Fonts")
  set(chosen "${WONDERLAND_FONT_${role}}")
  foreach(name IN LISTS ARGN)
    foreach(folder IN LISTS folders)
      if(NOT chosen)
        file(GLOB_RECURSE found "${folder}/${name}")
        list(POP_FRONT found chosen)
      endif()
    endforeach()
  endforeach()
  if(chosen)
    file(REAL_PATH "${chosen}" chosen)
    file(REMOVE "${resources}/fonts/${role}.ttf")
    configure_file("${chosen}" "${resources}/fonts/${role}.ttf" COPYONLY)
    set_property(GLOBAL APPEND PROPERTY WONDERLAND_FONTS "${role}.ttf=${chosen}")
  else()
    message(WARNING "No ${role} font was found, so the window won't open. Install one of "
                    "${ARGN}, or set WONDERLAND_FONT_${role} to a font file.")
  endif()
endfunction()

set(any_bold Inter-SemiBold.otf Inter-SemiBold.ttf DejaVuSans-Bold.ttf LiberationSans-Bold.ttf)
copy_font(display Quicksand-Bold.ttf ${any_bold})
copy_font(timer JetBrainsMono-Bold.ttf DejaVuSansMono-Bold.ttf LiberationMono-Bold.ttf ${any_bold})
copy_font(dyslexic OpenDyslexic-Bold.otf OpenDyslexic-Regular.otf ${any_bold})
copy_font(fallback ${any_bold} Quicksand-Bold.ttf)
