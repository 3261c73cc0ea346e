//! Makes, from the list of kinds, everything that must name them all.

/// Takes `file::Type` for each kind.
macro_rules! list_kinds {
    ($($file:ident::$name:ident,)*) => {
        $(pub mod $file;)*

        use api::{KindRules, KindState, Landmark, Look, LooseSprite, Row, TileState};
        use $crate::files::Problem;
        use $crate::level::things::{Thing, ThingId, ThingReader, ThingsBuilder};
        use $crate::world::{Actor, SearchKey, Step, Surroundings, World};

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($name,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn row(self) -> &'static Row {
                static ROWS: &[Row] = &[$($file::$name::ROW,)*];
                &ROWS[self as usize]
            }

            pub fn tile_states(self) -> &'static [&'static TileState] {
                match self {
                    $(Self::$name => $file::$name::TILE_STATES,)*
                }
            }

            pub fn needs_gravity(self) -> bool {
                [$($file::$name::NEEDS_GRAVITY,)*][self as usize]
            }

            pub fn read(self, reader: &mut ThingReader) -> Result<Option<KindData>, Problem> {
                Ok(match self {
                    $(Self::$name => $file::$name::read(reader)?.map(KindData::$name),)*
                })
            }
        }

        pub fn link(things: &mut [Thing], builder: &mut ThingsBuilder) -> Result<(), Problem> {
            $($file::$name::link(things, builder)?;)*
            Ok(())
        }

        pub fn begin_tick(step: &mut Step) {
            $($file::$name::begin_tick(step);)*
        }

        pub fn after_touches(near: &[ThingId], step: &mut Step) {
            $($file::$name::after_touches(near, step);)*
        }

        /// One thing's properties. Each method calls the hook of its name in [`KindRules`].
        #[derive(Debug)]
        pub enum KindData {
            $($name($file::$name),)*
        }

        impl KindData {
            pub fn wake(&self, id: ThingId, step: &mut Step) {
                match self {
                    $(Self::$name(it) => it.wake(id, step),)*
                }
            }

            pub fn act(&self, actor: &mut Actor, around: &Surroundings, step: &mut Step) {
                match self {
                    $(Self::$name(it) => it.act(actor, around, step),)*
                }
            }

            pub fn lose_actor(&self, id: ThingId, step: &mut Step) {
                match self {
                    $(Self::$name(it) => it.lose_actor(id, step),)*
                }
            }

            pub fn ride(&self, around: &Surroundings, step: &mut Step) {
                match self {
                    $(Self::$name(it) => it.ride(around, step),)*
                }
            }

            pub fn touch(&self, id: ThingId, step: &mut Step) {
                match self {
                    $(Self::$name(it) => it.touch(id, step),)*
                }
            }

            pub fn smash(&self, id: ThingId, step: &mut Step) -> bool {
                match self {
                    $(Self::$name(it) => it.smash(id, step),)*
                }
            }

            pub fn look(&self, id: ThingId, world: &World, is_lit: bool) -> Look {
                match self {
                    $(Self::$name(it) => it.look(id, world, is_lit),)*
                }
            }

            pub fn fingerprint(&self, out: &mut $crate::level::fingerprint::Encoder) {
                match self {
                    $(Self::$name(it) => it.fingerprint(out),)*
                }
            }

            pub fn landmark(&self) -> Option<Landmark> {
                match self {
                    $(Self::$name(it) => it.landmark(),)*
                }
            }
        }

        /// Every kind's state. Each method calls the hook of its name in [`KindState`] on them all.
        #[derive(Clone, Debug, Default)]
        pub struct KindStates {
            $($file: <$file::$name as KindRules>::State,)*
        }

        impl KindStates {
            pub fn search_key(&self, world: &World, key: &mut SearchKey) {
                $(
                    key.turn_to(Kind::$name);
                    self.$file.search_key(world, key);
                )*
            }

            pub fn after_death(&self) -> Self {
                Self { $($file: self.$file.after_death(),)* }
            }

            pub fn forget_contacts(&mut self) {
                $(self.$file.forget_contacts();)*
            }

            pub fn loose_sprites(&self, sprites: &mut Vec<LooseSprite>) {
                $(self.$file.loose_sprites(sprites);)*
            }
        }

        $(impl api::Listed for $file::$name {
            const KIND: Kind = Kind::$name;

            fn of(thing: &Thing) -> Option<&Self> {
                let Some(KindData::$name(it)) = &thing.data else { return None };
                Some(it)
            }

            fn state(world: &World) -> &Self::State {
                &world.things.kinds().$file
            }

            fn state_mut(world: &mut World) -> &mut Self::State {
                &mut world.things.kinds_mut().$file
            }
        })*
    };
}

pub(crate) use list_kinds;
