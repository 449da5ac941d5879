use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use relay_proto::{
    json::to_json,
    v1::{self, CoverPolicy, GapKind},
};

use super::setting;
use crate::{
    client::{Client, call},
    output::Output,
    receipt,
};

/// See and change the organisation's rules for finding cover
#[derive(clap::Subcommand)]
pub enum Command {
    /// Show both policies, the time zone, the planner and where mail goes
    Show,
    /// Make a new version of one, as in: shift wave_size=3 answer_time=40m
    Set {
        #[arg(value_parser = PossibleValuesParser::new(["shift", "conversation"]).try_map(|word| word.parse::<GapKind>()))]
        kind: GapKind,
        #[arg(value_name = "SETTING=VALUE", required = true, value_parser = setting)]
        settings: Vec<v1::Setting>,
    },
    /// Set the time zone in which roster files are read, and people who have none of their own live
    TimeZone { zone: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    let update = async |request| {
        anyhow::Ok(
            call!(client.cover().update_policy, request)?
                .policy
                .unwrap_or_default(),
        )
    };
    let it = match command {
        Command::Show => call!(client.cover().get_policy, v1::GetPolicyRequest {})?,
        Command::Set { kind, settings } => {
            update(v1::UpdatePolicyRequest {
                kind: kind.into(),
                settings,
                time_zone: None,
            })
            .await?
        }
        Command::TimeZone { zone } => {
            update(v1::UpdatePolicyRequest {
                time_zone: Some(zone),
                ..Default::default()
            })
            .await?
        }
    };
    let time = |seconds: i32| {
        humantime::format_duration(Duration::from_secs(seconds.unsigned_abs().into())).to_string()
    };
    let limit = |most: Option<i32>| most.map_or("none".to_owned(), |most| most.to_string());
    let column = |it: CoverPolicy, is_shift: bool| {
        let only = |applies: bool, seconds| {
            if applies {
                time(seconds)
            } else {
                "-".to_owned()
            }
        };
        [
            ("version", it.version.to_string()),
            ("on_shift_time", only(!is_shift, it.on_shift_seconds)),
            ("wave_size", limit(it.wave_size)),
            ("waves", it.waves.to_string()),
            ("answer_time", time(it.answer_seconds)),
            ("requests_per_week", limit(it.requests_per_week)),
            ("cutoff", only(is_shift, it.cutoff_seconds)),
            ("max_requests", limit(it.max_requests)),
            ("tool_calls", it.tool_calls.to_string()),
            ("model_calls", it.model_calls.to_string()),
        ]
    };
    let rows = column(it.shift.unwrap_or_default(), true)
        .into_iter()
        .zip(column(it.conversation.unwrap_or_default(), false));
    let table: String = rows
        .map(|((name, shift), (_, conversation))| format!("{name:19}{shift:10}{conversation}\n"))
        .collect();
    let mail = if it.mail_is_captured {
        "only captured, never sent"
    } else {
        "sent by SMTP"
    };
    let rest = format!(
        "Time zone: {}\nPlanner: {}\nMail: {mail}; allowed to {}",
        it.time_zone,
        it.planner,
        it.mail_domains.join(", ")
    );
    out.report(
        to_json(&it)?,
        format!("{:19}{:10}conversation\n{table}\n{rest}", "", "shift"),
    )?;
    receipt::print_demo_clock(out, it.demo_clock_offset)
}
