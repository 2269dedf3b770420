//! The program that `index.html` loads.

fn main() {
    siege_sow_web::start();
}
