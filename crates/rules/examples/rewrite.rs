//! Writes the records on standard input again, in their clean form.

use std::error::Error;
use std::io;

use siege_sow_rules::record::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    for (index, game) in Reader::new(&text)?.enumerate() {
        print!("{}{}", if index > 0 { "\n" } else { "" }, game?.record);
    }
    Ok(())
}
