//! Connecting as the person who is logged in.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
pub use relay_checkouts::{all_pages, call, client::Client};
use relay_home::Home;
use relay_program::describe;
use relay_proto::Refusal;

use crate::output::{Output, aside};

pub async fn connect(out: Output) -> anyhow::Result<Client> {
    let home = Home::from_environment()?;
    let mut login = home.login()?;
    if login.until_renewal().is_zero() {
        match login.renew(&home.login_file()).await {
            Ok(renewed) => login = renewed,
            // The command itself will meet a refusal, and report it.
            Err(error) if Refusal::behind(&error).is_some() => {}
            Err(error) => aside(format!(
                "(The certificate cannot be renewed: {})",
                describe(&error)
            )),
        }
    }
    let mut client = Client::new(&login)?;
    if !out.json {
        client.progress = progress;
    }
    Ok(client)
}

fn progress(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {bytes}/{total_bytes}");
    ProgressBar::new(0)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(what)
        .with_finish(ProgressFinish::AndClear)
}
