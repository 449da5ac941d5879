use std::process::{Command, Stdio};

use relay_checkouts::client::send;
use relay_home::Home;
use relay_proto::{
    json::to_json,
    v1::{self, workspace_service_client::WorkspaceServiceClient},
};

use crate::{
    client::Client,
    output::{Output, aside, is_interactive},
    tunnel,
};

/// Open the web workspace, through a link that signs one browser in
#[derive(clap::Args)]
pub struct Args {
    /// The conversation to open it on
    #[arg(value_name = "CONV")]
    conversation: Option<String>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::CreateSignInLinkRequest {
        conversation: args.conversation.unwrap_or_default(),
    };
    let mut link = send(request, async |request| {
        WorkspaceServiceClient::new(client.channel.clone())
            .create_sign_in_link(request)
            .await
    })
    .await?;
    link.url = tunnel::reachable(&Home::from_environment()?, &link.url).await?;
    if !out.json {
        let mut opener = Command::new(if cfg!(target_os = "macos") {
            "open"
        } else {
            "xdg-open"
        });
        opener
            .arg(&link.url)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let is_opening = is_interactive() && link.url.starts_with("http") && opener.spawn().is_ok();
        aside(format!(
            "{} this link. It works once, for five minutes:",
            if is_opening {
                "If no browser opens, use"
            } else {
                "Open"
            }
        ));
    }
    out.report(to_json(&link)?, &link.url)
}
