# shellcheck shell=bash
# What the browser's build needs beyond Debian's packages: a compiler, and the sources of the
# libraries. All of it goes into build-web. The other scripts source this, from the project's root.

# Debian 12's Emscripten is too old for SDL, so it comes from conda-forge. That package's own
# binaryen can't optimize what it links, so a newer one stands beside it.
require_emscripten() {
    local tools=$PWD/build-web/tools version=4.0.9 package
    for package in "emscripten=$version" binaryen=121; do
        [[ -f $tools/$package.installed ]] && continue
        if ! command -v micromamba >/dev/null; then
            echo "Emscripten is installed by micromamba, which is one file that Debian doesn't" \
                "package. Put it on your PATH, as its manual says, and run this again." >&2
            return 1
        fi
        echo "Installing $package" >&2
        micromamba create --yes --quiet --prefix "$tools/${package%=*}" --override-channels \
            --channel conda-forge "$package" >&2
        touch "$tools/$package.installed"
    done
    export EM_BINARYEN_ROOT=$tools/binaryen
    # Its Node and Python serve where the system has none. Its linker must not hide the system's.
    export PATH=$tools/emscripten/lib/emscripten-$version:$PATH:$tools/emscripten/bin
}

# Unpacks each library into build-web/sources/NAME. apt works on lists of its own, so the system's
# stay as they are.
require_sources() (
    local patched=(libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer freetype imgui sqlite3 sqlitecpp
        libsodium utf8proc fmtlib pugixml libxml2 libcsv)
    local upstream=(zlib qrencode) # As their authors released them.
    local apt=$PWD/build-web/apt sources=$PWD/build-web/sources name list release
    [[ -f $sources/complete ]] && return
    rm -rf "$apt" "$sources"
    mkdir -p "$apt"/{parts,lists/partial,downloads} "$sources"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if grep -qs debian "$list"; then
            sed -E 's/^(Types: *)?deb( deb-src)?( |$)/\1deb-src\3/' "$list" >"$apt/parts/${list##*/}"
        fi
    done
    local apt_get=(apt-get -qq -o "Dir::Etc::sourceparts=$apt/parts" -o Dir::Etc::sourcelist=/dev/null
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

    echo "Fetching the libraries' sources" >&2
    "${apt_get[@]}" update
    cd "$apt/downloads" || return
    for name in "${patched[@]}"; do
        "${apt_get[@]}" source --download-only "$name" >/dev/null
        dpkg-source -q --no-copy --extract "$name"_*.dsc "$sources/$name" >/dev/null 2>&1
    done
    for name in "${upstream[@]}"; do
        "${apt_get[@]}" source --tar-only "$name/$release" >/dev/null
        mkdir "$sources/$name"
        tar --extract --file "$name"_*.orig.tar.* --directory "$sources/$name" --strip-components 1
    done
    mkdir "$sources/sqlite3/whole"
    make --silent -C "$sources/sqlite3/whole" -f ../Makefile.linux-gcc TOP=.. sqlite3.c >/dev/null 2>&1
    touch "$sources/complete"
)

# For the tests and the benchmarks, which hold the browser's build against the desktop's.
# shellcheck disable=SC2154
require_both_builds() {
    scripts/web --build
    require_emscripten
    require_packages "${browser_packages[@]}"
    require_node_package playwright-core 1.66.1
    cmake --build --preset web --target wonderland
    cmake --preset release >/dev/null
    cmake --build --preset release --target wonderland
}

# Runs clang-tidy on the sources that only the browser's build has.
# shellcheck disable=SC2154
lint_for_browsers() {
    require_packages "${web_packages[@]}"
    require_sources
    require_emscripten
    emcmake cmake --preset web >/dev/null
    local flags
    read -ra flags < <(em++ -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --cflags)
    printf '%s\n' src/platform/web/*.cpp | xargs --max-procs="$(nproc)" --max-args=1 \
        clang-tidy-22 -p build-web --quiet --removed-arg=-sSUPPORT_LONGJMP=wasm --extra-arg=-w \
        "${flags[@]/#/--extra-arg=}"
    clang-tidy-22 --quiet src/platform/web/tools/*.cpp -- -std=c++20 -I. -w
}
