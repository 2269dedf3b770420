//! Draws `docs/balance.svg` from the tables of `docs/balance.md`, so that a figure is written once.
//!
//!     cargo run -p siege-sow-cli --example plot_balance > docs/balance.svg

const PAGE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/balance.md"));

/// Where the labels end and the plots begin, and the plots' width.
const LEFT: f64 = 190.0;
const SPAN: f64 = 540.0;

/// The plot paints its own background, since a page's theme need not be the system's.
const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:var(--ink)}\
    svg{--paper:#fff;--ink:#1f2328;--faint:#d8dce0;--a:#b8500f;--b:#1769aa;--c:#6b7280}\
    @media(prefers-color-scheme:dark){\
    svg{--paper:#0d1117;--ink:#e6edf3;--faint:#39414b;--a:#f0975a;--b:#62aef0;--c:#a8b1bd}}";
const SERIES: [&str; 3] = ["--c", "--b", "--a"];
const RESULTS: [(&str, &str); 3] =
    [("Attacker wins", "--a"), ("Drawn", "--faint"), ("Defender wins", "--b")];

/// A Markdown table: its heading row, and the others.
type Table = (Vec<&'static str>, Vec<Vec<&'static str>>);

fn main() {
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 650" width="760">"#);
    println!("<title>Ringo's balance</title><style>{STYLE}</style>");
    rect(0.0, 0.0, 760.0, 650.0, "--paper");
    plot_scores(&table_under("## Self-play"), 28.0);
    plot_material(&table_under("## How each set of material ends"), 420.0);
    println!("</svg>");
}

fn plot_scores((heading, rows): &Table, top: f64) {
    title(top, "The attacker's share of the points in self-play, with 95% intervals");
    legend(top + 26.0, heading[1..].iter().copied().zip(SERIES));
    let x = |percent: f64| LEFT + SPAN * percent / 100.0;
    let (top, height) = (top + 40.0, 48.0 * rows.len() as f64);
    for percent in [0.0, 25.0, 50.0, 75.0, 100.0] {
        rect(x(percent) - 0.5, top, 1.0, height, if percent == 50.0 { "--c" } else { "--faint" });
        text(x(percent), top + height + 18.0, "middle", &format!("{percent}%"));
    }
    for (row, cells) in (0..).zip(rows) {
        let top = top + 48.0 * f64::from(row);
        rect(LEFT, top, SPAN, 1.0, "--faint");
        text(LEFT - 12.0, top + 29.0, "end", cells[0]);
        for ((cell, colour), y) in cells[1..].iter().zip(SERIES).zip([13.0, 24.0, 35.0]) {
            let [score, low, high] = numbers(cell).map(x);
            rect(low, top + y - 1.0, high - low, 2.0, colour);
            rect(score - 4.0, top + y - 4.0, 8.0, 8.0, colour);
        }
    }
}

fn plot_material((heading, rows): &Table, top: f64) {
    title(top, "How each set of material ends with best play");
    legend(top + 26.0, RESULTS);
    let y = |row: usize| top + 64.0 + 26.0 * row as f64;
    for (row, cells) in rows.iter().enumerate() {
        text(LEFT - 12.0, y(row) + 14.0, "end", cells[0]);
    }
    for (column, left) in (2..heading.len()).zip([LEFT, LEFT + 185.0, LEFT + 370.0]) {
        text(left, y(0) - 8.0, "start", heading[column]);
        for (row, cells) in rows.iter().enumerate() {
            let mut left = left;
            for (percent, (_, colour)) in numbers(cells[column]).into_iter().zip(RESULTS) {
                rect(left, y(row), 1.7 * percent, 18.0, colour);
                left += 1.7 * percent;
            }
        }
    }
}

fn table_under(heading: &str) -> Table {
    let lines = PAGE.lines().skip_while(|&line| line != heading);
    let table = lines.skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
    let mut rows = table.map(|line| {
        line.trim_matches('|').split('|').map(|cell| cell.trim_matches([' ', '`'])).collect()
    });
    let first = rows.next().unwrap_or_else(|| panic!("there is no table under {heading:?}"));
    (first, rows.skip(1).collect())
}

/// The first three numbers of a cell.
fn numbers(cell: &str) -> [f64; 3] {
    let words = cell.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let mut numbers = words.filter_map(|word| word.parse().ok());
    [(); 3].map(|()| numbers.next().unwrap_or_else(|| panic!("{cell:?} lacks a number")))
}

fn legend(y: f64, entries: impl IntoIterator<Item = (&'static str, &'static str)>) {
    for ((name, colour), x) in entries.into_iter().zip([20.0, 150.0, 280.0]) {
        rect(x, y - 10.0, 10.0, 10.0, colour);
        text(x + 16.0, y, "start", name);
    }
}

fn title(y: f64, words: &str) {
    println!(r#"<text x="20" y="{y}" style="font-size:15px;font-weight:600">{words}</text>"#);
}

fn text(x: f64, y: f64, anchor: &str, words: &str) {
    println!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#);
}

fn rect(x: f64, y: f64, width: f64, height: f64, colour: &str) {
    let size = format!(r#"width="{width:.1}" height="{height}""#);
    println!(r#"<rect x="{x:.1}" y="{y}" {size} style="fill:var({colour})"/>"#);
}
