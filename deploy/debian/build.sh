#!/usr/bin/env bash
# Packages programs that are already built for this machine, and prints the package's path. It needs dpkg-dev.
#
#   deploy/debian/build.sh BIN_DIR OUT_DIR
set -euo pipefail
umask 022

[ $# -eq 2 ] || { echo "usage: $0 BIN_DIR OUT_DIR" >&2 && exit 2; }
command -v dpkg-shlibdeps >/dev/null || { printf 'error: there is no dpkg-shlibdeps\nhint: Install dpkg-dev\n' >&2 && exit 1; }
bin=$(cd "$1" && pwd)
out=$(mkdir -p "$2" && cd "$2" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
maintainer=${DEB_MAINTAINER:-The Relay authors <relay@example.com>}
# A tilde sorts 1.0.0~rc.1 before 1.0.0.
version=$("$bin/relayctl" --version | cut -d' ' -f2 | tr - '~')
architecture=$(dpkg --print-architecture)
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# dpkg-shlibdeps works only in what looks like a source package.
mkdir -p "$work/debian/relay/DEBIAN"
touch "$work/debian/control"
cd "$work/debian/relay"

install -D -t usr/bin "$bin"/{relay-coordinator,relay-worker,relayctl}
strip --remove-section=.comment usr/bin/*
install -D -m 644 -t lib/systemd/system "$root"/deploy/systemd/*
install -D -m 644 -t etc/relay "$root/deploy/coordinator.toml"
mkdir -p usr/share/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
for program in relayctl relay-worker; do
  "$bin/$program" completions bash >"usr/share/bash-completion/completions/$program"
  "$bin/$program" completions zsh >"usr/share/zsh/vendor-completions/_$program"
  "$bin/$program" completions fish >"usr/share/fish/vendor_completions.d/$program.fish"
done

for program in relayctl relay-worker relay-coordinator; do
  "$bin/$program" man usr/share/man/man1
done
gzip -9n usr/share/man/man1/*

doc=usr/share/doc/relay
install -D -m 644 -t $doc "$root/README.md"
install -D -m 644 -t $doc/docs "$root"/docs/*.*
cat "$root/LICENSE" "$root/deploy/debian/third-party" >$doc/copyright
for notice in "$root"/coordinator/editor/node_modules/monaco-editor/{LICENSE,ThirdPartyNotices.txt}; do
  [ ! -f "$notice" ] || install -D -m 644 -t $doc/monaco "$notice"
done
printf 'relay (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
  "$version" "$version" "$maintainer" "$(date -uRd "@$SOURCE_DATE_EPOCH")" | gzip -9n >$doc/changelog.gz

libraries=$(cd "$work" && dpkg-shlibdeps -O debian/relay/usr/bin/*)
cat >DEBIAN/control <<END
Package: relay
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size . | cut -f1)
Depends: ${libraries#shlibs:Depends=}, adduser, ca-certificates, git, postgresql, python3
Section: devel
Priority: optional
Description: hand coding conversations between teammates
 A teammate takes a conversation over on their own machine and their own
 login, with the same files and a written handoff. This package has the
 coordinator, the worker and the command line. It enables no service.
END
echo /etc/relay/coordinator.toml >DEBIAN/conffiles
install -t DEBIAN "$root"/deploy/debian/{postinst,prerm,postrm}
find lib usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums

package=$out/relay_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build . "$package" >/dev/null
echo "$package"
