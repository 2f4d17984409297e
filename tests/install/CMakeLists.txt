# These tests share one tree, which is installed in one place and then moved to another.
set(tree "${CMAKE_CURRENT_BINARY_DIR}/moved tree")
add_test(NAME "the build installs"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install-and-move" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}"
          "${tree}")

add_test(NAME "a moved tree runs the game, and has its manual and completion"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-tree" "${tree}")

if(WONDERLAND_SANITIZE)
  set(flags -fsanitize=address,undefined)
endif()
add_test(NAME "an outside project builds on the installed engine"
  COMMAND "${CMAKE_CTEST_COMMAND}"
    --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/outside" "${tree}/outside"
    --build-generator "${CMAKE_GENERATOR}"
    --build-options "-DCMAKE_PREFIX_PATH=${tree}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
                    "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS} ${flags}"
    --test-command outside)

# Debuggers and sanitizers need the paths of the sources.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT WONDERLAND_SANITIZE)
  add_test(NAME "a moved tree names neither the checkout nor the build"
    COMMAND sh -c [[grep -rlF --exclude-dir=outside -e "$1/" -e "$2/" "$0"; test $? = 1]]
            "${tree}" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
endif()

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES LABELS install)
list(REMOVE_ITEM tests "the build installs")
set_tests_properties("the build installs" PROPERTIES FIXTURES_SETUP tree)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED tree)

if(CMAKE_GENERATOR STREQUAL "Ninja")
  add_test(NAME "building the program builds all that is installed"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-built" "${CMAKE_MAKE_PROGRAM}" "${PROJECT_BINARY_DIR}")
  set_tests_properties("building the program builds all that is installed" PROPERTIES LABELS install)
endif()
