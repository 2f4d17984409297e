set(out "${PROJECT_BINARY_DIR}")
set(resources "${out}/share/wonderland")
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/* tools/*.ts)

# Where speed is of no account, size is.
foreach(layer IN ITEMS files games play store scenes app shell cli)
  target_compile_options(wonderland_${layer} PRIVATE -Oz)
endforeach()

# The browser's side of the interfaces that the layers leave open.
add_library(wonderland_web OBJECT exchange.cpp language.cpp print_back_end.cpp system_text.cpp)
target_link_libraries(wonderland_web PUBLIC wonderland::files)
target_link_options(wonderland_web PUBLIC -lembind -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
  -sINITIAL_HEAP=32MB -sDYNAMIC_EXECUTION=0 -Wno-version-check)

# cut_font(ROLE FILE CHARACTERS) keeps only those characters. The browser's own fonts have the rest.
function(cut_font role file characters)
  add_custom_command(OUTPUT "fonts/${role}.ttf"
    COMMAND "${CMAKE_COMMAND}" -E make_directory fonts
    COMMAND hb-subset "${file}" --layout-features=kern --no-hinting --drop-tables-=kern
            "--unicodes=${characters}" "--output-file=fonts/${role}.ttf"
    VERBATIM)
  target_sources(game PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/fonts/${role}.ttf")
endfunction()

set(language_sources "${here}/tools/list_languages.cpp"
  "${PROJECT_SOURCE_DIR}/engine/base/language.cpp" "${PROJECT_SOURCE_DIR}/engine/base/unicode.cpp")
add_custom_command(OUTPUT "${out}/languages.json"
  COMMAND g++ -std=c++20 "-I${PROJECT_SOURCE_DIR}" ${language_sources} -licuuc -lutf8proc -lfmt
          -o list_languages
  COMMAND ./list_languages > "${out}/languages.json"
  DEPENDS ${language_sources})

add_executable(game main.cpp)
set(latin 20-17F,218-21B,2010-20AC,2190-2265)
cut_font(display "${resources}/fonts/display.ttf" *)
cut_font(dyslexic "${resources}/fonts/dyslexic.ttf" *)
cut_font(fallback "${resources}/fonts/fallback.ttf" 20-17F,384-3CE,400-45F,2010-27FF)
cut_font(timer "${resources}/fonts/timer.ttf" 20-FF,2010-2026,2212)
foreach(face IN ITEMS Regular Medium Bold) # For printing.
  string(TOLOWER "${face}" role)
  cut_font(${role} "/usr/share/fonts/opentype/inter/Inter-${face}.otf" ${latin})
endforeach()
add_dependencies(game resources)
target_link_libraries(game PRIVATE wonderland_web wonderland::shell)
target_link_options(game PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web
  -sEXPORTED_RUNTIME_METHODS=FS,createContext,autoResumeAudioContext,dynCall
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
  "SHELL:--embed-file src/platform/web/fonts@/resources/fonts"
  "SHELL:--embed-file share/wonderland/assets@/resources/assets"
  "SHELL:--embed-file share/wonderland/levels@/resources/levels")
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${out}"
  LINK_DEPENDS "${out}/src/resources.copied")

set(licenses fmtlib/LICENSE.rst freetype/docs/FTL.TXT imgui/LICENSE.txt libcsv/COPYING.LESSER
  libsdl2/LICENSE.txt libsodium/LICENSE libxml2/Copyright pugixml/LICENSE.md qrencode/COPYING
  sqlitecpp/LICENSE.txt utf8proc/LICENSE.md zlib/LICENSE)
list(TRANSFORM licenses PREPEND "${fetched}/")
foreach(package IN ITEMS fonts-inter fonts-jetbrains-mono fonts-opendyslexic fonts-quicksand
                         libexpected-dev libicu-dev nlohmann-json3-dev)
  list(APPEND licenses "/usr/share/doc/${package}/copyright")
endforeach()
add_custom_command(OUTPUT "${out}/wonderland.html"
  COMMAND esbuild "${here}/tools/assemble.ts" --format=cjs --log-level=warning --outfile=assemble.cjs
  COMMAND node assemble.cjs "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/LICENSE" ${licenses}
  DEPENDS game "${out}/languages.json" ${page_sources} WORKING_DIRECTORY "${out}")
add_custom_target(site DEPENDS "${out}/wonderland.html")

# The commands, for Node. It isn't shipped: tests hold its output against the desktop's.
add_custom_command(OUTPUT command_line.js
  COMMAND esbuild "${here}/tools/command_line.ts" --bundle --log-level=warning
          "--alias:languages=${out}/languages.json" --outfile=command_line.js
  DEPENDS "${out}/languages.json" ${page_sources})
add_custom_target(command_line_js DEPENDS command_line.js)
add_dependencies(wonderland command_line_js)
target_link_libraries(wonderland PRIVATE wonderland_web)
target_link_options(wonderland PRIVATE -O1 -sASSERTIONS=0 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME
  "SHELL:--pre-js \"${CMAKE_CURRENT_BINARY_DIR}/command_line.js\"")

# What the benchmark of loading compares the game with.
add_executable(bare_page EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/web/bench/bare_page.c")
target_link_libraries(bare_page PRIVATE SDL2::SDL2)
target_link_options(bare_page PRIVATE -sEXPORTED_RUNTIME_METHODS=createContext -Wno-version-check)
set_target_properties(bare_page PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${out}/bare")
file(CONFIGURE OUTPUT "${out}/bare/index.html" CONTENT [[<!doctype html><link rel="icon" href="data:,">
<canvas id="canvas"></canvas><script>var Module = { canvas }</script><script src="bare_page.js"></script>]])
