use relay_home::Home;
use relay_proto::{json::to_json, v1};

use crate::{
    client::{Client, call},
    output::Output,
};

pub async fn run(client: &Client, out: Output) -> anyhow::Result<()> {
    let reply = call!(client.accounts().who_am_i, v1::WhoAmIRequest {})?;
    let home = Home::from_environment()?;
    let account = reply.account.unwrap_or_default();
    let addresses = home.login()?.target.addresses;
    let role = account.kind();
    let coordinator = if reply.demo {
        "demo coordinator"
    } else {
        "coordinator"
    };
    let sentence = format!(
        "{} ({role}), at the {coordinator} {}. The login is in {}.",
        account.name,
        addresses.join(", "),
        home.login_file().display()
    );
    let mut json = to_json(&account)?;
    json["addresses"] = addresses.into();
    json["demo"] = reply.demo.into();
    out.report(json, sentence)
}
