use relay_proto::{ids::short, json::to_json, v1};

use crate::{
    client::{Client, all_pages, call},
    output::{Output, print_json},
    receipt,
};

/// See how Relay is finding cover for cancelled shifts and handed-off conversations
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the gaps that are being worked
    List {
        /// Also those that have ended
        #[arg(long)]
        all: bool,
    },
    /// Show a gap's receipt: who was asked, why the others were not, and every message
    Show { gap: String },
    /// Stop looking for cover for a shift
    Withdraw { gap: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    match command {
        Command::List { all } => {
            let gaps = all_pages!(
                client.cover().list_gaps,
                v1::ListGapsRequest {
                    open_only: !all,
                    ..Default::default()
                },
                gaps
            )?;
            out.list(
                &gaps,
                "No gap is open.",
                ["GAP", "STATE", "KIND", "FOR", "DROPPED BY", "COVERED BY"],
                |gap| {
                    [
                        short(&gap.gap),
                        gap.state().to_string(),
                        gap.kind().to_string(),
                        gap.title.clone(),
                        gap.caused_by.clone(),
                        gap.covered_by().into(),
                    ]
                },
            )?;
            receipt::print_demo_clock(out, gaps.first().and_then(|gap| gap.demo_clock_offset))
        }
        Command::Show { gap } => {
            let gap = client.gap(&gap).await?;
            if out.json {
                print_json(&to_json(&gap)?)
            } else {
                receipt::print(&gap)
            }
        }
        Command::Withdraw { gap } => {
            let gap = call!(client.cover().withdraw_gap, v1::WithdrawGapRequest { gap })?
                .gap
                .unwrap_or_default();
            out.report(
                to_json(&gap)?,
                "Withdrawn. Whoever was waiting to answer is told.",
            )
        }
    }
}
