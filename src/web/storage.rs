//! Saves in the browser's storage, which all games of a site share.

use std::rc::Rc;

use super::page::Page;
use crate::files::Problem;
use crate::level::Game;
use crate::save::{Saves, Storage};

/// Settings are kept apart, as the games of one site are by many hands. Progress is not kept by
/// address, so that a game with no `id` finds its own after it has moved.
pub fn saves(page: &Page, game: &Game) -> Saves {
    let under = |prefix| Rc::new(PageStorage { page: page.clone(), prefix });
    Saves::of(game, |place| Saves {
        data: under(format!("{place}/")),
        config: under(format!("{place}/{}/", game.key())),
    })
}

struct PageStorage {
    page: Page,
    prefix: String,
}

impl Storage for PageStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.page.read_save(&format!("{}{name}", self.prefix)).map(String::into_bytes))
    }

    /// What the browser refuses the page keeps in memory, and tells the player of.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.page.write_save(&format!("{}{name}", self.prefix), &String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let all = self.page.list_saves();
        let own = all.iter().filter_map(|name| name.strip_prefix(&self.prefix));
        let is_inside = |name: &&str| name.rsplit_once('/').is_some_and(|it| it.0 == folder);
        own.filter(is_inside).map(String::from).collect()
    }
}
