use relay_worker::home::Home;
use serde_json::json;

use crate::output::Output;

pub fn run(out: Output) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    let account = home.login()?.account;
    std::fs::remove_file(home.login_file())?;
    out.report(json!({"account": account}), format!("Logged {account} out. To come back, use `relayctl account add-device` on another device, or a recovery invite."))
}
