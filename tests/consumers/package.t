The Debian package holds the changelog, in the format that Debian's own tools read.

  $ command -v dpkg-parsechangelog mandoc | wc -l | grep -qx 2 || exit 80
  $ make -s -o "$BUILD/ease" -o "$BUILD/ease-curves.7" -C "$TOP" install BUILD="$BUILD" DESTDIR="$PWD/tree" PREFIX=/usr >/dev/null
  $ version=$(ease --version | cut -d' ' -f2)
  $ "$TOP/scripts/package" tree "$version" . >/dev/null
  $ dpkg-deb -x ease_*.deb unpacked && zcat unpacked/usr/share/doc/ease/changelog.gz >changelog
  $ test "$(dpkg-parsechangelog -l changelog -S Version)" = "$version"

It has a section for this release and for the first, and the steps that a script must take.

  $ dpkg-parsechangelog -l changelog -S Changes | grep -cE "^ *(VERSION (${version%.*}|1.0)|A missing track is an error.)$"
  3
