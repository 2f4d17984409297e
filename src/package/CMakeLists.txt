# What `cmake --install` and CPack deliver, in three components: game, fonts and engine.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_executable(write_manual write_manual.cpp)
target_include_directories(write_manual PRIVATE ..)
target_link_libraries(write_manual PRIVATE wonderland::cli)

configure_file(wonderland.6.in frame.6 @ONLY)
set(manual wonderland.6 wonderland.bash _wonderland wonderland.fish)
add_custom_command(OUTPUT ${manual}
  COMMAND write_manual < frame.6
  DEPENDS write_manual "${CMAKE_CURRENT_BINARY_DIR}/frame.6")
add_custom_target(manual DEPENDS ${manual})
# So that a build of the program alone can be installed.
add_dependencies(wonderland manual)

# The game. It looks for ../share/wonderland from its own folder, so those names are fixed.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(TARGETS wonderland DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/levels"
  DESTINATION share/wonderland)
# For one-file pages, if scripts/web has built it.
install(FILES "${PROJECT_BINARY_DIR}/share/wonderland/wonderland.html" DESTINATION share/wonderland
  OPTIONAL)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION share/doc/wonderland RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION share/doc/wonderland
  FILES_MATCHING PATTERN "*.md")
install(FILES "${PROJECT_SOURCE_DIR}/assets/art/icon.svg"
  DESTINATION share/icons/hicolor/scalable/apps RENAME wonderland.svg)
install(FILES wonderland.desktop DESTINATION share/applications)
install(FILES invalid.wonderland.wonderland.metainfo.xml DESTINATION share/metainfo)
install(FILES "${made}/wonderland.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${made}/wonderland.bash"
  DESTINATION share/bash-completion/completions RENAME wonderland)
install(FILES "${made}/_wonderland" DESTINATION share/zsh/site-functions)
install(FILES "${made}/wonderland.fish" DESTINATION share/fish/vendor_completions.d)

# Copies of the fonts, so that the tree can go to another machine.
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/wonderland/fonts" DESTINATION share/wonderland
  COMPONENT fonts)

# The engine, with its public headers and no others.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/wonderland")
set(config "${CMAKE_INSTALL_LIBDIR}/cmake/wonderland")
set_target_properties(wonderland_engine PROPERTIES
  EXPORT_NAME engine INTERFACE_COMPILE_FEATURES cxx_std_20)
install(TARGETS wonderland_engine EXPORT wonderland-targets INCLUDES DESTINATION "${headers}")
foreach(part grid search rules)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/engine/${part}" DESTINATION "${headers}/engine"
    FILES_MATCHING PATTERN "*.hpp")
endforeach()
install(EXPORT wonderland-targets NAMESPACE wonderland:: DESTINATION "${config}")
write_basic_package_version_file(wonderland-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES wonderland-config.cmake "${made}/wonderland-config-version.cmake"
  DESTINATION "${config}")

# The .deb holds the game alone, and depends on the fonts' own packages.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};wonderland;game;/")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake")
get_property(CPACK_WONDERLAND_FONTS GLOBAL PROPERTY WONDERLAND_FONTS)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Wacky Wonderland contributors <nobody@wonderland.invalid>"
  CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade of number puzzles")
set(CPACK_PACKAGE_DESCRIPTION
"Wacky Wonderland has number and word searches, memory trails and other puzzles,
with medals, statistics and speedruns. Teachers can write, generate and print
levels of their own, in the game or from the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Unseen by dpkg-shlibdeps: SDL loads OpenGL as it runs, and opens saved files with xdg-open.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-droid-fallback, speech-dispatcher")
include(CPack)
