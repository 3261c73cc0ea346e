//! The browser host. The page's own side of it is in `web/`, at the project's root.

mod dropped;
mod library;
mod page;
mod player;
mod rgba;
mod storage;
