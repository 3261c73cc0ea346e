//! Every word that a player reads. To add one, add a line: `tilehop words` and `[words]` follow.

/// A `Word` has no placeholders. A phrase is a method of `Words`, which takes one value for each.
macro_rules! words {
    (
        words { $($word:ident = $text:literal;)* }
        phrases { $($phrase:ident($($name:ident),+) = $template:literal;)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
        #[strum(serialize_all = "snake_case")]
        pub enum Word {
            $($word,)*
        }

        impl Word {
            pub(super) fn english(self) -> &'static str {
                match self {
                    $(Self::$word => $text,)*
                }
            }
        }

        /// Each with its English and its placeholders.
        pub(super) const PHRASES: &[(&str, &str, &[&str])] =
            &[$((stringify!($phrase), $template, &[$(stringify!($name)),+]),)*];

        impl super::Words {
            $(pub fn $phrase(&self, $($name: impl std::fmt::Display),+) -> String {
                self.fill(stringify!($phrase), $template, &[$((stringify!($name), &$name)),+])
            })*
        }
    };
}

words! {
    words {
        Language = "en";

        Play = "Play";
        Continue = "Continue";
        NewGame = "New game";
        Levels = "Levels";
        HowToPlay = "How to play";
        Options = "Options";
        Quit = "Quit";

        Paused = "Paused";
        Resume = "Resume";
        BackToCheckpoint = "Back to checkpoint";
        RestartLevel = "Restart level";
        NextLevel = "Next level";
        QuitToTitle = "Quit to title";
        QuitGame = "Quit game";
        Cancel = "Cancel";
        WarnLoss = "What you have done in this level will be lost.";
        WarnSaved = "You can continue from the last checkpoint.";
        WarnLastLife = "This is the last life, so the game will be over.";

        PromptChoose = "choose";
        PromptChange = "change";
        PromptBack = "back";
        PromptStart = "start";
        PromptPlay = "play";
        PromptResume = "resume";
        PromptMore = "more";
        PromptTitle = "back to the title";

        LevelLocked = "Finish the level before it";
        LevelUnreadable = "This level cannot be read";
        Loading = "Loading…";
        SavedRun = "Saved at a checkpoint";
        LevelChanged = "The level has changed since it was saved, so this run sets no record.";
        SkipLevel = "Skip it";

        LevelComplete = "Level complete!";
        Time = "Time";
        Par = "Par";
        Best = "Best";
        OldBest = "Old best";
        Coins = "Coins";
        Deaths = "Deaths";
        Score = "Score";
        NewBest = "A new best time!";
        AssistedRun = "Assisted run";
        ContinuedRun = "Continued from a save";
        EditedRun = "Edited on the way: no record";
        PlayAgain = "Play again";
        TryAgain = "Try again";
        GameOver = "Game over";
        NoLivesLeft = "No lives are left.";
        TheEnd = "The End";
        Ending = "That was the last level. Thank you for playing!";

        Instructions = "Reach the goal of each level, and pick up coins on the way.";
        HelpStick = "Stick or d-pad";
        HelpWalk = "Walk";
        HelpRun = "Run";
        HelpJump = "Jump; hold it to go higher";
        HelpClimb = "Climb ladders";
        HelpDropThrough = "Drop through thin floors";
        HelpDash = "Dash the way that is held";
        HelpAttack = "Attack";
        HelpTalk = "Talk";
        HelpFood = "Eat / drop food";
        HelpTalkOrFood = "Talk or eat / drop food";
        HelpRestart = "Start the level again";
        HelpPause = "Pause, or go to a checkpoint";

        OptionMusic = "Music";
        OptionSounds = "Sound effects";
        OptionFullScreen = "Full screen";
        OptionShake = "Screen shake";
        OptionFlashes = "Flashes";
        OptionRumble = "Rumble";
        OptionGhost = "Ghost of your best run";
        OptionUpJumps = "Up key jumps too";
        OptionControls = "Keys and buttons…";
        OptionSpeed = "Assist: game speed";
        OptionInvincible = "Assist: invincible";
        On = "On";
        Off = "Off";

        Controls = "Keys and buttons";
        ControlLeft = "Left";
        ControlRight = "Right";
        ControlUp = "Up";
        ControlDown = "Down";
        ControlJump = "Jump";
        ControlDash = "Dash";
        ControlAttack = "Attack";
        ControlUse = "Use";
        ControlDrop = "Drop";
        ControlCheckpoint = "Checkpoint";
        ControlRestart = "Restart";
        ControlPause = "Pause";
        ResetControls = "Reset all";

        HudStarving = "Starving!";
        HudSlotsFull = "Slots full";
        HudNoGoal = "No goal here: just explore";
        HudArrow = "↑";

        PageDirections = "Directions";
        PageClose = "Close";
        PageReload = "Reload";
        PageNeedsScript = "This game needs JavaScript.";
        PageNeedsServer = "A browser plays this game only from a web server, and not from a file on your disk.";
        PageNoStorage = "This browser's storage is full or turned off, so progress will not be saved.";
    }
    phrases {
        prompt(button, action) = "{button}: {action}";
        question(choice) = "{choice}?";
        clock(minutes, seconds, hundredths) = "{minutes}:{seconds}.{hundredths}";
        per_cent(number) = "{number}%";

        levels_page(page, pages) = "Levels, page {page} of {pages}";
        level_finished(number) = "{number} ✓";
        level_best(time) = "Best {time}";
        level_best_assisted(time) = "Best {time} (assisted)";
        level_best_continued(time) = "Best {time} (continued)";
        level_best_old_map(time) = "Best {time} (old map)";
        level_par(time) = "Par {time}";
        level_coins(coins, taken, all) = "{coins} {taken}/{all}";
        level_left(time) = "This level was left after {time}. Restarting loses that run.";
        level_loading(number) = "Loading level {number}…";
        level_broken(number) = "Level {number} cannot be played";
        coins_taken(taken, all) = "{taken}/{all}";
        final_score(score) = "Final score {score}";

        bind(control) = "Press a key or button for {control}";
        bind_cancel(key, button) = "{key} or {button} leaves it as it is";

        hud_level(number, title) = "{number}. {title}";
        hud_score(score) = "Score {score}";
        hud_coins(taken, all) = "{taken}/{all}";
        hud_lives(lives) = "×{lives}";
        hud_points(points) = "+{points}";
        hud_food(eat, drop) = "{eat} eat   {drop} drop";
        hint_air_jump(button) = "{button} in the air: jump again";
        hint_dash(button) = "{button}: dash";
        hint_attack(button) = "{button}: attack";
        again_to_restart(button) = "Press {button} again to restart the level";
        again_to_give_up(button) = "Press {button} again to give up the last life";

        save_not_read(cause) = "Not read: {cause}";
        save_not_written(cause) = "Not saved: {cause}";
        save_out_of_reach(cause) = "Not read, and not saved to: {cause}";
        save_set_aside(cause, file) = "{cause}. It has been set aside as {file}.";
        save_no_ghost(cause) = "No ghost: {cause}";

        page_not_loaded(file) = "Part of the game could not be loaded: {file}";
        page_no_such_level(count) = "There is no such level: this game's are from 1 to {count}.";
        page_cannot_start(cause) = "The game cannot start: {cause}";
        page_stopped(cause) = "The game has stopped: {cause}";
    }
}
