#!/bin/sh
# Trunk's last step. Moves what was built into a folder named by its hash, so that two releases
# never share an address, then completes index.html and writes the service worker.
set -eu
export LC_ALL=C
shell=$(cd "$(dirname "$0")" && pwd)
cd "$TRUNK_STAGING_DIR"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64
}

# A line of a JavaScript object for each file. Hosts seldom serve hidden ones.
list_files() {
  find . -type f ! -path '*/.*' ! -name sw.js | cut -c3- | sort | while IFS= read -r file; do
    printf '  "%s": "%s",\n' "$file" "$(sha256 <"$file")"
  done
}

# Trunk's minifier passes over these two, which are part of the first download.
for file in index.html page.js; do
  script=$(sed -e 's/^ *//' -e '/^\/\//d' -e '/^\/\*\*.*\*\/$/d' -e '/^\/\*\*$/,/\*\/$/d' -e '/^$/d' "$file")
  printf '%s\n' "$script" >"$file"
done

page=$(awk -f "$shell/words.awk" text/languages.txt index.html)
release=release-$({ list_files && cat "$shell/service-worker.js" "$shell/words.awk"; } | sha256 | cut -c1-12)
printf '%s\n' "$page" | sed "s/__RELEASE__/$release/g" >index.html

mkdir "$release"
for file in *; do
  case $file in
    # The browser knows these by their addresses.
    index.html | sw.js | manifest.json | icon.svg | icons | "$release") ;;
    *) mv "$file" "$release" ;;
  esac
done

files=$(list_files)
printf 'const RELEASE = "%s";\nconst FILES = {\n%s\n};\n\n' "$release" "$files" | cat - "$shell/service-worker.js" >sw.js
