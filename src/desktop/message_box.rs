//! On Windows a packed game has no console, so an error that ends it is shown in a box.

#[cfg(windows)]
pub fn show_error(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("The game cannot go on").set_description(message).show();
}

#[cfg(not(windows))]
pub fn show_error(_message: &str) {}
