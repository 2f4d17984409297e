# CPack runs this on the installed files, to make them what Debian expects.
cmake_minimum_required(VERSION 3.21)

set(root "${CPACK_TEMPORARY_DIRECTORY}")
set(share "${root}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

# Each font is a link into the package that owns it.
set(depends "${CPACK_DEBIAN_PACKAGE_DEPENDS}")
file(MAKE_DIRECTORY "${share}/wonderland/fonts")
foreach(pair IN LISTS CPACK_WONDERLAND_FONTS)
  string(REGEX REPLACE "=.*" "" name "${pair}")
  string(REPLACE "${name}=" "" font "${pair}")
  execute_process(COMMAND dpkg-query --search "${font}" OUTPUT_VARIABLE owner ERROR_QUIET)
  if(NOT owner MATCHES "^([^: ]+):")
    message(FATAL_ERROR "The .deb can't depend on ${font}, which belongs to no package.")
  endif()
  list(APPEND depends "${CMAKE_MATCH_1}")
  file(RELATIVE_PATH target "${share}/wonderland/fonts" "${root}${font}")
  file(CREATE_LINK "${target}" "${share}/wonderland/fonts/${name}" SYMBOLIC)
endforeach()
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/wonderland/changelog"
  "wonderland (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Built from the source tree, whose commits are its history.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9n doc/wonderland/changelog man/man6/wonderland.6
  WORKING_DIRECTORY "${share}" COMMAND_ERROR_IS_FATAL ANY)
