The archive builds and installs, and what it installs works with the source gone.

  $ make -s -C "$TOP" dist BUILD="$PWD"
  $ tar -xzf ease-1.3.0.tar.gz && ls ease-1.3.0 | xargs
  Makefile README.md man scripts src tests
  $ cp ease-1.3.0/Makefile .
  $ make -s -j4 -C ease-1.3.0 install BUILD=build CC=cc CFLAGS=-O0 DESTDIR="$PWD/stage" PREFIX='/my apps' >/dev/null
  $ rm -r ease-1.3.0
  $ (cd 'stage/my apps' && find . -type f -printf '%m %P\n' | sort -k2)
  755 bin/ease
  644 share/bash-completion/completions/ease
  644 share/fish/vendor_completions.d/ease.fish
  644 share/man/man1/ease.1
  644 share/man/man7/ease-changes.7
  644 share/man/man7/ease-curves.7
  644 share/man/man7/ease-engines.7
  644 share/man/man7/ease-export.7
  644 share/man/man7/ease-files.7
  644 share/man/man7/ease-language.7
  644 share/man/man7/ease-performance.7
  644 share/zsh/site-functions/_ease
  $ 'stage/my apps/bin/ease' eval QuadIn 0.5
  0.25
  $ make -s uninstall DESTDIR="$PWD/stage" PREFIX='/my apps' 2>/dev/null; find stage -type f

Without cJSON, make says what to install.

  $ make -s -C "$TOP" BUILD="$PWD/bare" PKG_CONFIG=false 2>&1 | grep -o libcjson-dev
  libcjson-dev

Without apt, the scripts name the packages, and install nothing.

  $ mkdir tools && ln -s "$(command -v make)" "$(command -v pkg-config)" tools
  $ PATH=$PWD/tools "$TOP/scripts/provide" run
  ease needs packages that are missing here:
    Debian, Ubuntu: gcc libc6-dev gnuplot-nox fonts-dejavu-core
    Fedora: gcc gnuplot
    Homebrew: gnuplot
  [1]
