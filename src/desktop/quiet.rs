//! System libraries print pages when a device is missing. The game says it in one line instead.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use gag::Gag;

/// Standard error is shut for as long as this holds a gag.
static GAG: Mutex<Option<Gag>> = Mutex::new(None);

fn gag() -> MutexGuard<'static, Option<Gag>> {
    GAG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` with standard error shut. Our own messages, from any thread, wait until it is over.
/// A panic on any thread opens it at once, and so is never hushed.
pub fn quietly<T>(work: impl FnOnce() -> T) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            *gag() = None;
            print(panic);
        }));
    });
    let _ours = std::io::stderr().lock();
    *gag() = Gag::stderr().ok();
    let result = work();
    *gag() = None;
    result
}
