use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Agree,
    Bolt,
    Book,
    Branches,
    Cap,
    Close,
    Comment,
    Copy,
    Delete,
    Download,
    Facing,
    First,
    Flag,
    Globe,
    Graph,
    Hint,
    Home,
    Last,
    Link,
    Menu,
    Next,
    Options,
    Outside,
    Pause,
    Play,
    Previous,
    Redo,
    Rename,
    Settings,
    Share,
    Shelf,
    Target,
    Tick,
    Turn,
    Undo,
    Upload,
}

impl Icon {
    pub fn html(self) -> Html {
        let outline = match self {
            Icon::Agree => "M6 9h12M6 15h12",
            Icon::Bolt => "M13 3L5 14h6l-1 7 9-11h-6z",
            Icon::Book => {
                "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5v13"
            }
            Icon::Branches => {
                "M12 21v-8L6 7V3M12 13l6-6V3M3.5 5.5L6 3l2.5 2.5M15.5 5.5L18 3l2.5 2.5"
            }
            Icon::Cap => "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
            Icon::Close => "M6 6l12 12M18 6L6 18",
            Icon::Comment => "M4 5h16v11h-9l-4 4v-4H4z",
            Icon::Copy => "M9 9h11v11H9zM15 5V4H4v11h1",
            Icon::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Icon::Download => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Icon::Facing => "M4 12h16M9 4l3 4 3-4M9 20l3-4 3 4",
            Icon::First => "M7 6v12M17 6l-6 6 6 6",
            Icon::Flag => "M6 21V4h12l-3 4 3 4H6",
            Icon::Globe => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"
            }
            Icon::Graph => "M4 4v16h16M8 14l3-5 4 4 5-7",
            Icon::Hint => "M10 21h4M9 17v-2a6.2 6.2 0 1 1 6 0v2z",
            Icon::Home => "M3 12l9-8 9 8M6 10v10h12V10",
            Icon::Last => "M17 6v12M7 6l6 6-6 6",
            Icon::Link => "M20 4L3 11l7 3 3 7zM20 4L10 14",
            Icon::Menu => "M4 7h16M4 12h16M4 17h16",
            Icon::Next => "M9 6l6 6-6 6",
            Icon::Options => "M4 8h16M4 16h16M9 5v6M15 13v6",
            Icon::Outside => "M10 6H5v13h13v-5M14 4h6v6M20 4l-9 9",
            Icon::Pause => "M9 5v14M15 5v14",
            Icon::Play => "M8 5v14l11-7z",
            Icon::Previous => "M15 6l-6 6 6 6",
            Icon::Redo => "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
            Icon::Rename => "M4 20l1-5L16 4l4 4L9 19z",
            Icon::Settings => {
                "M12 9a3 3 0 0 0 0 6 3 3 0 0 0 0-6M10 3h4l.6 2.8 1.5.9 2.7-.9 2 3.4-2.1 2v1.7l2.1 2-2 3.4-2.7-.9-1.5.9L14 21h-4l-.6-2.8-1.5-.9-2.7.9-2-3.4 2.1-2v-1.7l-2.1-2 2-3.4 2.7.9 1.5-.9z"
            }
            Icon::Share => {
                "M6 9.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M17.5 3.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M17.5 15.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M8.3 10.8l7-3.6M8.3 13.2l7 3.6"
            }
            Icon::Shelf => "M3 5h18v4H3zM5 9v11h14V9M10 13h4",
            Icon::Target => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 0 0 0 8 4 4 0 0 0 0-8M12 12h.01"
            }
            Icon::Tick => "M5 13l5 5 9-11",
            Icon::Turn => "M5 10a7.3 7.3 0 0 1 14-1M20 4v5h-5M19 14a7.3 7.3 0 0 1-14 1M4 20v-5h5",
            Icon::Undo => "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
            Icon::Upload => "M12 15V4M7 9l5-5 5 5M5 20h14",
        };
        html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
    }
}
