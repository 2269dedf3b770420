//! The Siege & Sow page.

#[macro_use]
mod text;

mod app;
mod board;
mod model;
mod platform;
mod screens;
mod widgets;
mod words;

fn main() {
    platform::theme::restore();
    yew::Renderer::<app::App>::new().render();
}
