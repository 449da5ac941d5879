use relay_proto::{ids::short, text::one_line, v1};

use crate::{
    client::{Client, all_pages},
    output::{Output, aside, relative},
};

/// Find conversations by words in their titles, requests, replies or changed files' names
#[derive(clap::Args)]
pub struct Args {
    /// One of those must have them all. The start of a word will do
    #[arg(required = true)]
    words: Vec<String>,
    /// Only this project's
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// At most this many [default: 30, or all with --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let limit = args.limit.unwrap_or(if out.json { u32::MAX } else { 30 }) as usize;
    let request = v1::SearchRequest {
        words: args.words.join(" "),
        project: args.project.unwrap_or_default(),
        ..Default::default()
    };
    let hits = all_pages!(
        client.conversations().search,
        request,
        hits,
        limit.saturating_add(1)
    )?;
    out.list(
        &hits[..hits.len().min(limit)],
        "No conversation has those words.",
        ["CONV", "PROJECT", "UPDATED", "TITLE", "FOUND IN"],
        |hit| {
            let archived = if hit.archived { " (archived)" } else { "" };
            [
                short(&hit.conversation),
                hit.project.clone(),
                relative(hit.updated_at),
                one_line(&hit.title, 40) + archived,
                format!("{}: {}", hit.source(), one_line(&hit.excerpt, 80)),
            ]
        },
    )?;
    if hits.len() > limit && !out.json {
        aside("There are older ones: raise --limit.");
    }
    Ok(())
}
