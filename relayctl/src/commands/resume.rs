use std::time::{Duration, SystemTime};

use prost_types::Timestamp;
use relay_proto::{Refusal, v1};

use super::{arguments::Place, follow::Following};
use crate::{
    client::{Client, call},
    output::Output,
};

/// For the provider's clock, which may be a little behind.
const MARGIN_SECONDS: i64 = 5;
const LONGEST_WAIT: Duration = Duration::from_hours(366 * 24);

/// Continue a stopped task that you drive
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Wait for the usage limit to reset, then continue without being asked again
    #[arg(long, conflicts_with = "delay")]
    at_reset: bool,
    /// The same after this long, such as 90m
    #[arg(long = "in", value_name = "DURATION", value_parser = humantime::parse_duration)]
    delay: Option<Duration>,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    following: Following,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let not_before = match args.delay {
        Some(delay) if delay > LONGEST_WAIT => {
            return Err(Refusal::invalid("that is over a year away")
                .hint("Give a shorter --in")
                .into());
        }
        Some(delay) => Some((SystemTime::now() + delay).into()),
        None if args.at_reset => Some(after_reset(
            &client.conversation(&args.conversation).await?,
        )?),
        None => None,
    };
    let request = v1::ResumeRequest {
        not_before,
        conversation: args.conversation.clone(),
        worker: args.place.worker.unwrap_or_default(),
        from_last_checkpoint: args.place.from_last_checkpoint,
        check: args.place.check,
    };
    let change = async { Ok(call!(client.conversations().resume, request)?.conversation) };
    args.following
        .after(client, out, &args.conversation, change)
        .await
}

fn after_reset(conversation: &v1::Conversation) -> Result<Timestamp, Refusal> {
    let reset = conversation.resets_at.map(|reset| Timestamp {
        seconds: reset.seconds + MARGIN_SECONDS,
        nanos: 0,
    });
    reset
        .or(conversation
            .queued_for
            .as_ref()
            .and_then(|queued| queued.not_before))
        .ok_or_else(|| {
            Refusal::wrong_state("no reset time is known for this task")
                .hint("Choose a time yourself, such as --in 2h")
        })
}
