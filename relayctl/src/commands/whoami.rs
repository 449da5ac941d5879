use relay_home::Home;
use relay_proto::{json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
};

pub async fn run(client: &Client, out: Output) -> anyhow::Result<()> {
    let (reply, home) = (
        call!(client.accounts().who_am_i, v1::WhoAmIRequest {})?,
        Home::from_environment()?,
    );
    let (account, addresses) = (
        reply.account.unwrap_or_default(),
        home.login()?.target.addresses,
    );
    let (role, coordinator) = (
        account.kind(),
        if reply.demo {
            "demo coordinator"
        } else {
            "coordinator"
        },
    );
    let sentence = format!(
        "{} ({role}), at the {coordinator} {}. The login is in {}.",
        account.name,
        addresses.join(", "),
        home.login_file().display()
    );
    let mut json = to_json(&account)?;
    (json["addresses"], json["demo"]) = (addresses.into(), reply.demo.into());
    out.report(json, sentence)
}
