# shellcheck shell=bash
# The Debian packages that the project needs, and how to get them. The other scripts source this.

# shellcheck disable=SC2034
{
    build_packages=(
        g++ cmake ninja-build pkg-config
        libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev
        libimgui-dev libstb-dev libgl1-mesa-dri
        libsqlite3-dev libsqlitecpp-dev libsodium-dev libutf8proc-dev libcairo2-dev libpango1.0-dev
        libicu-dev libxml2-dev libcsv-dev zlib1g-dev libqrencode-dev libspeechd-dev
        libcli11-dev libexpected-dev libfmt-dev nlohmann-json3-dev libpugixml-dev libasio-dev
        fonts-quicksand fonts-jetbrains-mono fonts-inter fonts-opendyslexic
    )
    test_packages=(catch2 librapidcheck-dev xvfb xdotool xclip x11-xkb-utils poppler-utils
        fonts-droid-fallback zbar-tools)
    # The browser's build also takes headers, fonts and ICU's tables from the build_packages.
    web_packages=(dpkg-dev bzip2 xz-utils patch make tcl esbuild zopfli libharfbuzz-bin librsvg2-bin)
    browser_packages=(chromium poppler-utils fonts-droid-fallback)
    bench_packages=(libbenchmark-dev libhyperscan-dev libx11-dev sgt-puzzles xvfb xauth)
    deb_packages=(dpkg-dev file)
    picture_packages=(imagemagick gsfonts ffmpeg jq xvfb xdotool)
    root_packages=(debootstrap git xvfb xdotool)
    format_packages=(clang-format-19)
    # It reads the benchmarks too, so it needs their headers.
    lint_packages=(git clang-22 clang-tidy-22 shellcheck libbenchmark-dev libhyperscan-dev)
    fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
}

# Installs those of the packages that are missing. Without apt, it lists them and carries on.
require_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Make sure that it has its own form of these packages:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi

    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Installs one version of an npm package into build/node, unless it is there.
require_node_package() {
    local name=$1 version=$2
    command -v node >/dev/null || require_packages nodejs npm
    grep -qs "\"version\": \"$version\"" "build/node/node_modules/$name/package.json" ||
        npm install --prefix build/node --save-exact --no-package-lock --ignore-scripts --no-audit \
            --no-fund "$name@$version" >&2
}
