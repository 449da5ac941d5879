use std::num::NonZeroI64;

use relay_proto::{ids::Seq, v1};

use super::follow::{Feed, print_events};
use crate::{
    client::{Client, call},
    output::{Output, aside},
    transcript::Transcript,
};

/// Print the whole transcript, with whole outputs. With --json, one event a line
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Keep printing new events, until Ctrl-C
    #[arg(long, short)]
    follow: bool,
    /// Begin after this event
    #[arg(long, value_name = "SEQ", default_value_t = 0)]
    after: Seq,
    /// Print instead what this generation's worker reported after it was fenced
    #[arg(
        long,
        value_name = "GENERATION",
        conflicts_with = "follow",
        allow_negative_numbers = true
    )]
    salvage: Option<NonZeroI64>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?.conversation;
    let mut transcript = Transcript::whole();
    if args.follow {
        let mut feed = Feed::new(client, &conversation, args.after);
        loop {
            print_events(out, &mut transcript, &feed.next().await?)?;
        }
    }
    let cursor = Some(v1::Cursor {
        after_seq: args.after,
        ..Default::default()
    });
    let mut request = v1::ListEventsRequest {
        conversation,
        cursor,
        page_size: 1000,
        salvage_generation: args.salvage.map_or(0, NonZeroI64::get),
    };
    loop {
        let page = call!(client.conversations().list_events, request.clone())?;
        if page.events.is_empty() {
            if args.salvage.is_some() && request.cursor.is_some_and(|cursor| cursor.after_seq == 0)
            {
                aside("That generation's worker reported nothing after it was fenced.");
            }
            return transcript.finish();
        }
        print_events(out, &mut transcript, &page.events)?;
        request.cursor = page.next;
    }
}
