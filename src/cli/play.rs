#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {}
pub fn run(_: Arguments, _: &mut impl std::io::Write) -> anyhow::Result<super::Outcome> {
    anyhow::bail!("no window yet")
}
