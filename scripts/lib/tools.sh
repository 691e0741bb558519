# shellcheck shell=bash
# Sourced by the scripts: moves to the project's root, and finds or installs each tool.
# Tools that are not system packages go in a cache of our own, so none of the user's is replaced.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28
TOOLS="${RECESS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/recess}"
export PATH="$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
export TRUNK_SKIP_VERSION_CHECK=true

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# Prints the first number in a program's version, or 0 without the program.
major_version() {
  { "$1" --version 2>/dev/null || echo 0; } | grep -oE '[0-9]+' | sed -n 1p
}

from_apt() {
  local as_root=()
  has apt-get || return
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  echo "Installing $* with apt-get" >&2
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Where micromamba is at hand, a prebuilt program saves minutes of compiling.
from_conda() {
  local package=$1 program
  shift
  has micromamba || return
  echo "Installing $package with micromamba" >&2
  micromamba create -y -q -p "$TOOLS/conda-$1" -c conda-forge "$package" >/dev/null || return
  mkdir -p "$TOOLS/bin"
  for program; do ln -sf "$TOOLS/conda-$1/bin/$program" "$TOOLS/bin/$program"; done
  hash -r
}

from_cargo() {
  echo "Compiling $1, which takes a few minutes, once" >&2
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install --root "$TOOLS" --debug --force "$@" && hash -r
}

from_go() {
  has go || from_apt golang-go || return
  echo "Compiling $1" >&2
  GOBIN="$TOOLS/bin" go install "$1@latest" && hash -r
}

need_rust() {
  has cargo || fail "Recess needs Rust. Install it from https://rustup.rs"
  has cc || from_apt build-essential ||
    fail "Rust needs a C linker. Install build-essential (Debian, Ubuntu), gcc (Fedora), or run xcode-select --install (macOS)."
}

need_trunk() {
  local bindgen
  need_rust
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
    rustup target add wasm32-unknown-unknown ||
    fail "Install Rust's WebAssembly target: rustup target add wasm32-unknown-unknown"

  [[ "$(trunk --version 2>/dev/null)" == "trunk ${TRUNK_VERSION%.*}."* ]] ||
    from_conda "trunk=$TRUNK_VERSION" trunk ||
    from_cargo trunk --version "$TRUNK_VERSION" --locked ||
    fail "Install Trunk: cargo install trunk --version $TRUNK_VERSION --locked"

  bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo wasm-bindgen-cli --version "$bindgen" --no-default-features --bin wasm-bindgen ||
    fail "Install wasm-bindgen: cargo install wasm-bindgen-cli --version $bindgen"
}

# Without one on PATH, Trunk downloads its own.
need_wasm_opt() {
  [ "$(major_version wasm-opt)" -ge "$BINARYEN_VERSION" ] ||
    from_conda "binaryen=$BINARYEN_VERSION" wasm-opt ||
    echo "Trunk will download wasm-opt. If it cannot, install binaryen $BINARYEN_VERSION or later." >&2
}

# After a release build, puts the wasm-opt that Trunk downloaded on PATH, if it had to.
need_trunks_wasm_opt() {
  local folder
  [ "$(major_version wasm-opt)" -lt "$BINARYEN_VERSION" ] || return 0
  for folder in {"${XDG_CACHE_HOME:-$HOME/.cache}/trunk","$HOME/Library/Caches/dev.trunkrs.trunk"}/wasm-opt-*/bin; do
    [ ! -d "$folder" ] || PATH="$folder:$PATH"
  done
  [ "$(major_version wasm-opt)" -ge "$BINARYEN_VERSION" ] ||
    fail "Install binaryen $BINARYEN_VERSION or later, so that wasm-opt is on PATH."
}

# Without it, scripts are shipped as they are written.
want_esbuild() {
  has esbuild || from_conda "esbuild=$ESBUILD_VERSION" esbuild ||
    { has npm && npm install --global --prefix "$TOOLS" --no-audit --no-fund "esbuild@$ESBUILD_VERSION"; } ||
    echo "Without esbuild, the site's scripts will be a few KB larger." >&2
}

# Adds to the flags in .cargo/config.toml. The splitter needs the relocations, and a panic names its
# file without this machine's folders. scripts/play sets them too, to share the compiled dependencies.
set_release_flags() {
  local flags="-Clink-arg=--emit-relocs" folder
  for folder in "${CARGO_HOME:-$HOME/.cargo}/registry/src" "$(rustc --print sysroot)/lib/rustlib/src"; do
    # Cargo would split a name at its spaces.
    [[ $folder == *[[:space:]]* ]] || flags+=" --remap-path-prefix=$folder="
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy ||
    fail "Install Rust's linters: rustup component add rustfmt clippy"
  has shellcheck || from_apt shellcheck || from_conda shellcheck shellcheck ||
    fail "Install ShellCheck: apt-get install shellcheck, or brew install shellcheck"
  has actionlint || from_conda actionlint actionlint || from_go github.com/rhysd/actionlint/cmd/actionlint ||
    fail "Install actionlint: brew install actionlint, or see https://github.com/rhysd/actionlint"
}

need_node() {
  [ "$(major_version node)" -ge 20 ] || from_conda nodejs=22 node npm npx ||
    fail "Install Node.js 20 or later, from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Sets CHROMIUM to the browser for the tests, or leaves it empty for Playwright's own.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    if has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  if from_apt chromium fonts-liberation fonts-dejavu-core && has chromium; then
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
  else
    npx playwright install chromium ||
      fail "Install Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH."
  fi
}

# The same, but Chromium's headless shell if it can be had, in which the tests take a third less time.
need_quick_chromium() {
  local shell=chromium-headless-shell
  if [ -z "${CHROMIUM:-}" ] && { has $shell || from_apt $shell fonts-liberation fonts-dejavu-core; }; then
    CHROMIUM=$shell
  fi
  need_chromium
}

# Not in package.json: one of its dependencies asks for "latest", which would break `npm ci`.
need_lighthouse() {
  has lighthouse || npm install --global --prefix "$TOOLS" --no-audit --no-fund lighthouse@12.8.2 ||
    fail "Install Lighthouse: npm install --global lighthouse@12"
}

need_firefox_and_webkit() {
  has firefox-esr || has firefox || from_apt firefox-esr || fail "Install Firefox."
  has geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver --locked ||
    fail "Install geckodriver: cargo install geckodriver"
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    fail "Install WebKitGTK's WebDriver and Xvfb. On Debian: apt-get install webkit2gtk-driver xvfb xauth"
}
