use std::time::Duration;

use relay_proto::{
    Refusal,
    json::to_json,
    v1::{self, MessageStatus},
};

use crate::{
    client::{Client, all_pages, call},
    output::{Output, local_time},
    receipt,
};

/// Read what Relay has sent, or only captured, and send a test. For admins
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the messages, newest first: 50, or all with --json
    List {
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
    },
    /// Show one. The links of one that was really sent are masked
    Show {
        number: i64,
        /// The exact bytes of a captured mail
        #[arg(long)]
        raw: bool,
    },
    /// Send a test, and say what became of it
    Test {
        /// An address, or `chat` for the webhook [default: your own address]
        to: Option<String>,
    },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    let get = async |number| call!(client.cover().get_message, v1::GetMessageRequest { number });
    match command {
        Command::List { limit } => {
            let limit = limit.unwrap_or(if out.json { usize::MAX } else { 50 });
            let mut messages = all_pages!(
                client.cover().list_messages,
                v1::ListMessagesRequest::default(),
                messages,
                limit
            )?;
            messages.truncate(limit);
            out.list(
                &messages,
                "The outbox is empty.",
                ["NUMBER", "QUEUED", "STATUS", "TO", "SUBJECT"],
                |message| {
                    [
                        message.number.to_string(),
                        local_time(message.queued_at),
                        message.status().to_string(),
                        message.to.clone(),
                        message.subject.clone(),
                    ]
                },
            )?;
            receipt::print_demo_clock(
                out,
                call!(client.cover().get_policy, v1::GetPolicyRequest {})?.demo_clock_offset,
            )
        }
        Command::Show { number, raw } => {
            let reply = get(number).await?;
            let message = reply.message.unwrap_or_default();
            let mut json = to_json(&message)?;
            json["raw"] = reply.raw.clone().into();
            let text = match reply.raw {
                Some(bytes) if raw => bytes,
                None if raw => {
                    return Err(
                        Refusal::wrong_state("only a captured mail keeps its exact bytes")
                            .hint("Leave out --raw")
                            .into(),
                    );
                }
                _ => format!(
                    "Status:  {}\nTo:      {}\nSubject: {}\n\n{}",
                    receipt::fate(&message),
                    message.to,
                    message.subject,
                    message.body
                ),
            };
            out.report(json, text.trim_end())
        }
        Command::Test { to } => {
            let mut message = call!(
                client.cover().send_test_message,
                v1::SendTestMessageRequest {
                    to: to.unwrap_or_default()
                }
            )?
            .message
            .unwrap_or_default();
            while message.status() == MessageStatus::Sending
                || (message.status() == MessageStatus::Queued && message.detail.is_empty())
            {
                tokio::time::sleep(Duration::from_millis(100)).await;
                message = get(message.number).await?.message.unwrap_or_default();
            }
            out.report(
                to_json(&message)?,
                format!(
                    "Message {}, to {}: {}.",
                    message.number,
                    message.to,
                    receipt::fate(&message)
                ),
            )?;
            match message.status() {
                MessageStatus::Sent | MessageStatus::Captured => Ok(()),
                _ => Err(Refusal::wrong_state("the test did not get through")
                    .hint("Check the coordinator's --smtp-url, --mail-domain, --webhook-url or HTTPS_PROXY")
                    .into()),
            }
        }
    }
}
