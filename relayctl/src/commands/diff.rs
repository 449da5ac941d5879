use relay_proto::{ids::short, json::to_json, text::one_line, v1};

use crate::{
    client::{Client, call},
    output::{Output, Text, Tone, aside, print_json},
};

/// Show what has changed, from the conversation's base to its newest checkpoint
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Compare from this checkpoint
    #[arg(long, value_name = "COMMIT")]
    from: Option<String>,
    /// Compare to this checkpoint or salvage
    #[arg(long, value_name = "COMMIT")]
    to: Option<String>,
    /// Only name the changed files
    #[arg(long)]
    name_status: bool,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let request = v1::DiffRequest {
        conversation: args.conversation.clone(),
        from: args.from.unwrap_or_default(),
        to: args.to.unwrap_or_default(),
    };
    let diff = call!(client.conversations().diff, request)?;
    if out.json {
        return print_json(&to_json(&diff)?);
    }
    let mut text = Text::default();
    if args.name_status {
        diff.files.iter().for_each(|file| {
            _ = text.line(
                Tone::Plain,
                format!("{:9}{}", file.change(), one_line(&file.path, usize::MAX)),
            )
        });
    } else {
        diff.patch
            .lines()
            .for_each(|line| _ = text.line(tone(line), line));
    }
    text.print()?;
    let is_cut = if args.name_status {
        diff.changed_count > diff.files.len() as i64
    } else {
        diff.patch_cut
    };
    if diff.changed_count == 0 {
        aside(format!(
            "Nothing differs between {} and {}.",
            short(&diff.from),
            short(&diff.to)
        ));
    } else if is_cut {
        aside(format!(
            "That is only the start: {} files differ. For all of it, run: relayctl pull {}",
            diff.changed_count, args.conversation
        ));
    }
    Ok(())
}

fn tone(line: &str) -> Tone {
    match line.as_bytes() {
        [b'+', b'+', b'+', ..] | [b'-', b'-', b'-', ..] | [b'd', ..] => Tone::Bold,
        [b'+', ..] => Tone::Good,
        [b'-', ..] => Tone::Bad,
        [b'@', ..] => Tone::Accent,
        _ => Tone::Plain,
    }
}
