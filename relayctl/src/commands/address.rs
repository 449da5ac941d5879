use relay_client::{credential::Credential, dial::host_and_port};
use relay_home::Home;
use relay_proto::{text::count, v1};
use serde_json::json;

use crate::{
    client::{Client, call},
    output::Output,
};

/// Tell this machine's login and workers that the coordinator has moved, or has more replicas
#[derive(clap::Args)]
pub struct Args {
    /// They are tried in order. One must answer now, as the same coordinator
    #[arg(value_name = "HOST:PORT", required = true, value_parser = host_and_port)]
    addresses: Vec<String>,
}

pub async fn run(out: Output, Args { addresses }: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let mut paths = vec![home.login_file()];
    for name in home.worker_names()? {
        paths.push(home.worker(&name)?.credential_file());
    }
    // An organization's worker has no login beside it.
    let mut first = Credential::load(paths.iter().find(|path| path.exists()).unwrap_or(&paths[0]))?
        .map_or_else(|| home.login(), Ok)?;
    first.target.addresses = addresses.clone();
    let client = Client::new(&first)?;
    match call!(client.accounts().who_am_i, v1::WhoAmIRequest {}) {
        // Any other refusal comes from the coordinator itself, so the address leads there.
        Err(refusal)
            if matches!(
                refusal.reason,
                v1::ErrorReason::Unavailable | v1::ErrorReason::WrongPin
            ) =>
        {
            return Err(refusal.into());
        }
        _ => {}
    }
    let mut changed = 0;
    for path in paths {
        if let Some(mut credential) = Credential::load(&path)?
            .filter(|credential| credential.target.pins == first.target.pins)
        {
            credential.target.addresses = addresses.clone();
            credential.save(&path)?;
            changed += 1;
        }
    }
    let sentence = format!(
        "Changed {} here to {}. A running worker uses that when it next connects.",
        count(changed, "credential"),
        addresses.join(", ")
    );
    out.report(json!({"addresses": addresses}), sentence)
}
