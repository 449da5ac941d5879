use relay_home::Home;
use relay_proto::v1;
use serde_json::json;

use crate::{
    client::{self, call},
    output::{Output, confirm},
};

pub async fn run(out: Output) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let account = home.login()?.account;
    confirm(&format!(
        "Log {account} out? Coming back takes `relayctl account add-device` on another device, or \
         a recovery invite."
    ))?;
    let revoked = match client::connect(Output::default()).await {
        Ok(client) => call!(
            client.accounts().revoke_device,
            v1::RevokeDeviceRequest::default()
        )
        .is_ok(),
        Err(_) => false,
    };
    std::fs::remove_file(home.login_file())?;
    let rest = if revoked {
        ""
    } else {
        " The coordinator was not told, but the key is deleted."
    };
    out.report(
        json!({"account": account, "revoked": revoked}),
        format!("Logged {account} out.{rest}"),
    )
}
