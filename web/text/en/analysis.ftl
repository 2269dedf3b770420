### The analysis board, its review and its editor.
