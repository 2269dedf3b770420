# Given languages.txt and index.html, prints the page with each language's shell.ftl in it.
# These words must show when nothing more can be fetched.

function replace(text, old, new,    at, done) {
  while ((at = index(text, old)) > 0) {
    done = done substr(text, 1, at - 1) new
    text = substr(text, at + length(old))
  }
  return done text
}

function as_html(text) { return replace(replace(text, "&", "&amp;"), "<", "&lt;") }
function as_json(text) { return "\"" replace(replace(replace(text, "\\", "\\\\"), "\"", "\\\""), "<", "\\u003c") "\"" }

function fail(reason) {
  print reason | "cat >&2"
  exit 1
}

function read_language(code,    file, line, key, text, messages) {
  file = "text/" code "/shell.ftl"
  while ((getline line < file) > 0) {
    sub(/[ \r]+$/, "", line)
    if (line ~ /^(#|$)/) continue
    if (!match(line, /^shell-[a-z-]+ = /)) fail("web/" file ": not a message of one line: " line)
    key = substr(line, 7, RLENGTH - 9)
    text = substr(line, RLENGTH + 1)
    if (key == "no-script") no_script = no_script "<p lang=\"" code "\">" as_html(text) "</p>"
    else messages = messages "," as_json(key) ":" as_json(text)
  }
  if (messages == "") fail("web/" file " is missing or empty")
  words = words "," as_json(code) ":{" substr(messages, 2) "}"
}

NR == FNR { if (NF > 1) read_language($1); next }
{ print replace(replace($0, "__NO_SCRIPT__", no_script), "__WORDS__", "{" substr(words, 2) "}") }
