# Gives find_package(wonderland) the target wonderland::engine.
#
# Its headers need only the standard library. These are what the static library links to.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
if(NOT utf8proc_FOUND)
  set(wonderland_FOUND FALSE)
  set(wonderland_NOT_FOUND_MESSAGE "It needs libutf8proc, which pkg-config did not find.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/wonderland-targets.cmake")
