use std::time::Duration;

use relay_proto::{
    Refusal,
    ids::short,
    json::to_json,
    v1::{self, event::Kind},
};

use crate::{
    client::Client,
    output::{Output, aside, print_json_line, say},
};

/// Print a line for each new event of the project's conversations, until Ctrl-C
#[derive(clap::Args)]
pub struct Args {
    name: String,
    /// Begin after the line with this number. 0 begins at the project's first event
    #[arg(long, value_name = "NUMBER")]
    after: Option<i64>,
    /// That line's epoch, from --json. The number is then refused if the coordinator has been
    /// restored since
    #[arg(long, value_name = "ID", requires = "after")]
    epoch: Option<String>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let cursor = args.after.map(|after_seq| v1::Cursor {
        after_seq,
        epoch: args.epoch.unwrap_or_default(),
    });
    let mut request = v1::WatchProjectRequest {
        project: args.name,
        cursor,
        from_now: true,
    };
    loop {
        if let Err(error) = print(client, out, &mut request).await {
            let Some(refusal) = Refusal::behind(&error).filter(Refusal::is_transient) else {
                return Err(error);
            };
            aside(format!("({refusal}; trying again)"));
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

/// Keeps the request's cursor up to date.
async fn print(
    client: &Client,
    out: Output,
    request: &mut v1::WatchProjectRequest,
) -> anyhow::Result<()> {
    let mut stream = client
        .conversations()
        .watch_project(request.clone())
        .await?
        .into_inner();
    while let Some(page) = stream.message().await? {
        let next = page.next.clone().unwrap_or_default();
        let first = next.after_seq - page.events.len() as i64 + 1;
        for (number, event) in (first..).zip(&page.events) {
            if out.json {
                print_json_line(&serde_json::json!({
                    "number": number,
                    "epoch": next.epoch,
                    "conversation": page.conversation,
                    "event": to_json(event)?,
                }))?;
                continue;
            }
            let kind = match &event.kind {
                Some(Kind::StateChanged(change)) => {
                    format!(
                        "state_changed: {}, driven by {}",
                        change.state(),
                        change.driver
                    )
                }
                other => other.as_ref().map_or("unknown", Kind::word).to_owned(),
            };
            say(format!(
                "{number}  {} event {}  {kind}",
                short(&page.conversation),
                event.seq
            ))?;
        }
        request.cursor = page.next;
    }
    Ok(())
}
