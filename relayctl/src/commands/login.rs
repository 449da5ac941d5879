use std::path::Path;

use relay_checkouts::introduce;
use relay_client::{credential::Credential, invite::Invite};
use relay_home::Home;
use relay_proto::{Refusal, v1};
use relay_system::files;
use serde_json::json;

use super::prompt;
use crate::{
    client::{self, call},
    output::Output,
};

/// Redeem an invite. The key is made on this machine and stays here
#[derive(clap::Args)]
pub struct Args {
    /// The invite, or - to read it from standard input
    invite: String,
    /// The name of your account. Only the first admin gives one
    #[arg(long)]
    name: Option<String>,
}

pub async fn run(out: Output, args: Args) -> anyhow::Result<()> {
    let login = redeem(
        &Home::from_environment()?,
        prompt::read(args.invite)?.parse()?,
        args.name,
    )
    .await?;
    out.report(
        json!({"account": login.account}),
        format!("Logged in as {}.", login.account),
    )
}

pub async fn redeem(
    home: &Home,
    invite: Invite,
    name: Option<String>,
) -> anyhow::Result<Credential> {
    if let Some(login) = Credential::load(&home.login_file())?
        && !is_revoked().await
    {
        return Err(Refusal::wrong_state(format!(
            "{} is logged in at {} already, so the invite was not used",
            login.account,
            home.root().display()
        ))
        .hint("Set RELAY_HOME to another folder to have both, or first run `relayctl logout`")
        .into());
    }
    // Whatever would keep the certificate from being saved should show before the invite is spent.
    let probe = home.login_file().with_file_name("writable");
    files::write_private(&probe, b"")?;
    std::fs::remove_file(probe)?;

    let login = Credential::redeem(invite, name.unwrap_or_default(), None).await?;
    login.save(&home.login_file())?;
    introduce(&client::connect(Output::default()).await?, Path::new(".")).await;
    Ok(login)
}

/// A login that the coordinator has ended is no loss.
pub async fn is_revoked() -> bool {
    let asked = async {
        let client = client::connect(Output::default()).await?;
        anyhow::Ok(call!(client.accounts().who_am_i, v1::WhoAmIRequest {})?)
    };
    asked
        .await
        .err()
        .and_then(|error| Refusal::behind(&error))
        .is_some_and(|refusal| refusal.reason == v1::ErrorReason::Unauthenticated)
}
