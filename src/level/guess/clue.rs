//! What something was taken for, by which rule, and on what evidence.

use std::fmt;

use super::tags::{Field, Owner, Tag};
use super::words::Strength;
use crate::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub kind: Kind,
    pub why: Why,
    /// The name of the rule that decided.
    pub rule: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    /// A line of `[classes]`, which no rule overrules.
    Line(Owner),
    /// One of the game's own classes.
    Class(Owner),
    Word {
        owner: Owner,
        field: Field,
        strength: Strength,
        phrase: &'static str,
    },
    /// Something other than a word, as a clause.
    Evidence(&'static str),
}

impl Clue {
    pub(super) const NONE: Self = Self::scenery("unknown", "nothing in its names says what it is");

    pub(super) const fn scenery(rule: &'static str, because: &'static str) -> Self {
        Self { kind: Kind::Decoration, why: Why::Evidence(because), rule }
    }

    pub(super) fn of_tag(rule: &'static str, tag: &Tag) -> Self {
        let Tag { kind, owner, field, strength, phrase, .. } = *tag;
        if field == Field::Parallax {
            return Self::scenery("parallax", "it scrolls with parallax");
        }
        if field == Field::Line {
            return Self { kind, why: Why::Line(owner), rule: "game.toml" };
        }
        let why = match strength {
            Strength::Class => Why::Class(owner),
            Strength::Word | Strength::Hint => Why::Word { owner, field, strength, phrase },
        };
        Self { kind, why, rule }
    }

    pub fn is_certain(self) -> bool {
        matches!(self.why, Why::Line(_) | Why::Class(_))
    }

    pub fn is_line(self) -> bool {
        matches!(self.why, Why::Line(_))
    }

    pub(super) fn is_hint(self) -> bool {
        matches!(self.why, Why::Word { strength: Strength::Hint, .. })
    }

    pub(super) fn phrase(self) -> &'static str {
        match self.why {
            Why::Word { phrase, .. } => phrase,
            Why::Line(_) | Why::Class(_) | Why::Evidence(_) => "",
        }
    }

    pub(super) fn owner(self) -> Option<Owner> {
        match self.why {
            Why::Line(owner) | Why::Class(owner) | Why::Word { owner, .. } => Some(owner),
            Why::Evidence(_) => None,
        }
    }

    pub(super) fn field(self) -> Option<Field> {
        match self.why {
            Why::Word { field, .. } => Some(field),
            Why::Line(_) | Why::Class(_) | Why::Evidence(_) => None,
        }
    }

    /// Whether it is what a layer or a group says, of itself or of something in it.
    pub(super) fn is_from_layer(self) -> bool {
        self.owner().is_some_and(Owner::is_layer)
    }
}

impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(owner) => write!(out, "game.toml says so of the {owner}"),
            Self::Class(owner) => write!(out, "the {owner} has that class"),
            Self::Word { owner, field, phrase, .. } => {
                write!(out, "the {owner}'s {field} \"{phrase}\"")
            }
            Self::Evidence(clause) => out.write_str(clause),
        }
    }
}
