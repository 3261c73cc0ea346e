//! System libraries print pages when a device is missing. The game says it in one line instead.

/// Runs `work` with standard error shut. Our own messages, from any thread, wait until it is over.
pub fn quietly<T>(work: impl FnOnce() -> T) -> T {
    let _ours = std::io::stderr().lock();
    let _shut = gag::Gag::stderr();
    work()
}
