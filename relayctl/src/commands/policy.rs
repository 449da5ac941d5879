use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use relay_proto::{
    json::to_json,
    v1::{self, CoverPolicy, GapKind},
};

use super::arguments::setting;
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
        #[arg(value_parser = kinds())]
        kind: GapKind,
        #[arg(value_name = "SETTING=VALUE", required = true, value_parser = setting)]
        settings: Vec<v1::Setting>,
    },
    /// Set the time zone in which roster files are read, and people who have none of their own live
    TimeZone {
        zone: String,
        /// Shifts keep their moments, and so show other clock times
        #[arg(long)]
        convert_times: bool,
    },
    /// Set the organisation's name, which its mail carries
    Name { name: String },
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    let update = async |request| {
        anyhow::Ok(
            call!(client.cover().update_policy, request)?
                .policy
                .unwrap_or_default(),
        )
    };
    let policies = match command {
        Command::Show => call!(client.cover().get_policy, v1::GetPolicyRequest {})?,
        Command::Set { kind, settings } => {
            update(v1::UpdatePolicyRequest {
                kind: kind.into(),
                settings,
                ..Default::default()
            })
            .await?
        }
        Command::Name { name } => {
            update(v1::UpdatePolicyRequest {
                organization: Some(name),
                ..Default::default()
            })
            .await?
        }
        Command::TimeZone {
            zone,
            convert_times,
        } => {
            update(v1::UpdatePolicyRequest {
                convert_times,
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
    let column = |policy: CoverPolicy, kind: GapKind| {
        let only = |applies_to, seconds| {
            if kind == applies_to {
                time(seconds)
            } else {
                "-".to_owned()
            }
        };
        [
            ("version", policy.version.to_string()),
            (
                "on_shift_time",
                only(GapKind::Conversation, policy.on_shift_seconds),
            ),
            ("wave_size", limit(policy.wave_size)),
            ("waves", policy.waves.to_string()),
            ("answer_time", time(policy.answer_seconds)),
            ("requests_per_week", limit(policy.requests_per_week)),
            ("cutoff", only(GapKind::Shift, policy.cutoff_seconds)),
            ("max_requests", limit(policy.max_requests)),
            ("tool_calls", policy.tool_calls.to_string()),
            ("model_calls", policy.model_calls.to_string()),
        ]
    };
    let rows = column(policies.shift.unwrap_or_default(), GapKind::Shift)
        .into_iter()
        .zip(column(
            policies.conversation.unwrap_or_default(),
            GapKind::Conversation,
        ));
    let table: String = rows
        .map(|((name, shift), (_, conversation))| format!("{name:19}{shift:10}{conversation}\n"))
        .collect();
    let mail = if policies.mail_is_captured {
        "only captured, never sent"
    } else {
        "sent by SMTP"
    };
    let rest = format!(
        "Name:      {}\nTime zone: {}\nPlanner:   {}\nMail:      {mail}; allowed to {}",
        Some(policies.organization.as_str())
            .filter(|name| !name.is_empty())
            .unwrap_or("not set"),
        policies.time_zone,
        policies.planner,
        policies.mail_domains.join(", ")
    );
    out.report(
        to_json(&policies)?,
        format!("{:19}{:10}conversation\n{table}\n{rest}", "", "shift"),
    )?;
    receipt::print_demo_clock(out, policies.demo_clock_offset)
}

fn kinds() -> impl TypedValueParser<Value = GapKind> {
    PossibleValuesParser::new(["shift", "conversation"]).try_map(|word| word.parse::<GapKind>())
}
