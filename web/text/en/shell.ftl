# These go into index.html, to be shown without the wasm. They cannot have variables.

shell-loading = Loading…
shell-unloaded = The game could not be loaded. Check your connection.
shell-retry = Retry
shell-no-wasm = The game needs WebAssembly with SIMD. Update your browser, or turn WebAssembly on.
shell-from-file = The game cannot run from a file. Open this folder through a web server.
shell-crashed = Something went wrong. Your saved games are safe.
shell-resume = Back to the game
shell-games = My games
shell-new-release = A new version is ready.
shell-update = Update
shell-later = Later
shell-no-language = The language could not be loaded. Check your connection.
