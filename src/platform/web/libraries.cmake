# The same libraries as the desktop's, compiled from the sources that scripts/web has fetched. Their
# own build scripts take minutes to probe this compiler, so what they would find is stated here.
set(foreign_sources "/src/platform/(desktop|web)/|/engine/base/language.cpp|/cairo_back_end.cpp")

enable_language(C)
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
# A small 64-bit number often serves as an index, which here has 32 bits.
set(relaxed_warnings -Wno-shorten-64-to-32)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)

set(fetched "${PROJECT_BINARY_DIR}/sources")
set(headers "${PROJECT_BINARY_DIR}/include")

# add_fetched(FOLDER AS target SOURCES globs... [INCLUDE folders...] [DEFINE names...] [LINK deps...])
function(add_fetched name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" AS "SOURCES;INCLUDE;DEFINE;LINK")
  list(TRANSFORM arg_SOURCES PREPEND "${fetched}/${name}/")
  list(TRANSFORM arg_INCLUDE PREPEND "${fetched}/${name}/")
  file(GLOB sources ${arg_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name} PROPERTIES PREFIX "" ARCHIVE_OUTPUT_DIRECTORY libraries)
  target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDE} "${headers}")
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
  target_compile_options(${name} PRIVATE -w -Oz)
  target_link_libraries(${name} PUBLIC ${arg_LINK})
  if(arg_AS)
    add_library(${arg_AS} ALIAS ${name})
  endif()
endfunction()

# These are only headers, so the system's serve. The rest of its headers must stay out of sight.
file(MAKE_DIRECTORY "${headers}")
foreach(library IN ITEMS CLI nlohmann stb tl)
  file(CREATE_LINK "/usr/include/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
# And the C library or the browser does the work of the rest of these.
foreach(target IN ITEMS CLI11::CLI11 nlohmann_json::nlohmann_json tl::expected Iconv::Iconv ICU::uc
                        PkgConfig::pangocairo PkgConfig::speech Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

set(sdl_parts . atomic audio cpuinfo events file filesystem/emscripten haptic hidapi joystick libm
  loadso/dummy locale misc power render render/opengles2 render/software sensor stdlib thread
  thread/generic timer timer/unix video video/yuv2rgb audio/emscripten joystick/emscripten
  locale/emscripten misc/emscripten power/emscripten sensor/dummy video/emscripten)
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
# Its own choice of drivers, less those that no page uses.
file(READ "${fetched}/libsdl2/include/SDL_config_emscripten.h" sdl_choices)
string(REGEX REPLACE "#define SDL_(AUDIO_DRIVER_D|LOADSO_DLOPEN)[^\n]*" "" sdl_choices "${sdl_choices}")
file(CONFIGURE OUTPUT "${headers}/sdl_choices.h" CONTENT "${sdl_choices}" @ONLY)
add_fetched(libsdl2 AS SDL2::SDL2 SOURCES ${sdl_parts} INCLUDE include
  DEFINE SDL_LOADSO_DUMMY SDL_LEAN_AND_MEAN=1 _GNU_SOURCE)
target_compile_options(libsdl2 PRIVATE -include sdl_choices.h)

file(CONFIGURE OUTPUT "${headers}/freetype_modules.h" CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(freetype_parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
  base/ftstroke base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter
  psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM freetype_parts REPLACE ".+" "src/\\0.c")
add_fetched(zlib AS ZLIB::ZLIB INCLUDE .
  SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
add_fetched(freetype SOURCES ${freetype_parts} INCLUDE include LINK zlib
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")
add_fetched(libsdl2-ttf SOURCES SDL_ttf.c INCLUDE . LINK freetype libsdl2)
add_fetched(libsdl2-image SOURCES IMG_svg.c INCLUDE . DEFINE LOAD_SVG LINK libsdl2)
add_library(PkgConfig::sdl_extras INTERFACE IMPORTED)
target_link_libraries(PkgConfig::sdl_extras INTERFACE libsdl2-ttf libsdl2-image)
add_fetched(libsdl2-mixer AS PkgConfig::sdl_mixer SOURCES src/*.c INCLUDE include src src/codecs
  LINK libsdl2)
add_fetched(imgui AS PkgConfig::imgui INCLUDE .
  SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)

# With a rollback journal, a commit leaves the whole store in one file, for the page to keep.
add_fetched(sqlite3 SOURCES whole/sqlite3.c INCLUDE whole
  DEFINE SQLITE_OMIT_WAL SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED
         SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_JSON SQLITE_TEMP_STORE=3)
add_fetched(sqlitecpp AS SQLiteCpp SOURCES src/*.cpp INCLUDE include
  DEFINE SQLITE_OMIT_LOAD_EXTENSION LINK sqlite3)

set(sodium_parts sodium/core sodium/runtime sodium/utils sodium/codecs randombytes/randombytes
  crypto_hash/sha256/cp/* crypto_pwhash/crypto_pwhash crypto_pwhash/argon2/*
  crypto_generichash/blake2b/ref/* crypto_verify/sodium/*
  # `sodium_init` names these.
  crypto_onetimeauth/poly1305/* crypto_onetimeauth/poly1305/donna/* crypto_scalarmult/curve25519/*
  crypto_scalarmult/curve25519/ref10/* crypto_core/ed25519/ref10/* crypto_core/salsa/ref/*
  crypto_stream/chacha20/* crypto_stream/chacha20/ref/* crypto_stream/salsa20/*
  crypto_stream/salsa20/ref/*)
list(TRANSFORM sodium_parts REPLACE ".+" "src/libsodium/\\0.c")
add_fetched(libsodium AS PkgConfig::sodium SOURCES ${sodium_parts} INCLUDE src/libsodium/include
  DEFINE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
target_include_directories(libsodium PRIVATE "${fetched}/libsodium/src/libsodium/include/sodium")
target_compile_options(libsodium PRIVATE -O2) # Signing in waits for its hash.
configure_file("${fetched}/libsodium/builds/msvc/version.h"
  "${fetched}/libsodium/src/libsodium/include/sodium/version.h" COPYONLY)

# Only its parser of HTML.
file(READ "${fetched}/libxml2/include/libxml/xmlversion.h.in" xml_choices)
string(REGEX REPLACE "@WITH_(HTML|SAX1|TREE)@" 1 xml_choices "${xml_choices}")
string(REGEX REPLACE "@[A-Z0-9_]+@" 0 xml_choices "${xml_choices}")
file(CONFIGURE OUTPUT "${headers}/libxml/xmlversion.h" CONTENT "${xml_choices}")
file(CONFIGURE OUTPUT "${headers}/libxml2/config.h" CONTENT "#include <stdint.h>\n")
file(REMOVE "${fetched}/libxml2/include/libxml/xmlversion.h")
set(xml_parts HTMLparser HTMLtree SAX SAX2 buf chvalid dict encoding entities error globals hash list
  parser parserInternals threads tree uri valid xmlIO xmlmemory xmlstring)
list(TRANSFORM xml_parts APPEND .c)
set(c_headers CTYPE ERRNO FCNTL FLOAT LIMITS MATH STDARG STDLIB STRING SYS_STAT SYS_TYPES TIME UNISTD)
list(TRANSFORM c_headers REPLACE ".+" "HAVE_\\0_H")
add_fetched(libxml2 AS LibXml2::LibXml2 SOURCES ${xml_parts} INCLUDE include
  DEFINE ${c_headers} VA_COPY=va_copy)
target_include_directories(libxml2 PRIVATE "${headers}/libxml2")

add_fetched(fmtlib AS fmt::fmt SOURCES src/format.cc INCLUDE include)
# This release's checks of format strings are too lax for this compiler. The desktop's build has them.
target_compile_definitions(fmtlib PUBLIC FMT_CONSTEVAL=)
add_fetched(libcsv SOURCES libcsv.c INCLUDE .)
set(CSV_LIBRARY libcsv)
set(CSV_INCLUDE_DIR "${fetched}/libcsv")
add_fetched(pugixml AS pugixml::pugixml SOURCES src/pugixml.cpp INCLUDE src)
add_fetched(qrencode AS PkgConfig::qrencode INCLUDE .
  SOURCES bitstream.c *mask.c *qrspec.c qrencode.c qrinput.c rsecc.c split.c
  DEFINE STATIC_IN_RELEASE=static MAJOR_VERSION=0 MINOR_VERSION=0 MICRO_VERSION=0 VERSION="")
add_fetched(utf8proc AS PkgConfig::utf8proc SOURCES utf8proc.c INCLUDE .)
