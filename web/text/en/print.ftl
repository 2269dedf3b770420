### Sheets to print.
