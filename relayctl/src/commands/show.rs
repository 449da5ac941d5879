use relay_proto::{ids::short, json::to_json, text::one_line, v1};

use crate::{
    client::Client,
    output::{Output, Text, Tone, print_json, relative},
    standing,
    transcript::{describe_checkpoint, describe_stop},
};

/// Show where a conversation stands, and what you can do next
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let it = client.conversation(&args.conversation).await?;
    if out.json {
        return print_json(&to_json(&it)?);
    }
    let mut rows = vec![
        ("Conversation", format!("{} of {}", it.conversation, it.project)),
        ("Task", standing::summary(&it)),
        ("Driver", it.driver.clone()),
    ];
    rows.extend(
        it.worker
            .as_ref()
            .map(|worker| ("Lease", format!("{}, generation {}, on {worker}", it.lease(), it.generation))),
    );
    rows.extend(it.run.as_ref().map(|run| ("Run", run.label())));
    rows.extend(it.checkpoint.as_ref().map(|checkpoint| {
        ("Files", format!("{}, {}", describe_checkpoint(checkpoint), relative(checkpoint.created_at)))
    }));
    rows.extend(
        it.checkpoint_error
            .as_ref()
            .map(|error| ("Not saved", format!("newer files are only on {}: {error}", it.worker()))),
    );
    rows.extend(it.check.as_ref().map(|check| ("Check", describe_check(check))));
    for salvage in &it.salvage {
        rows.push(("Kept apart", describe_checkpoint(salvage)));
        rows.push(("", format!("relayctl pull {} --checkpoint {}", short(&it.conversation), short(&salvage.commit))));
    }
    if let Some(offer) = it.offers.first() {
        rows.push(("Stopped", describe_stop(it.reason(), &it.detail, it.resets_at)));
        rows.extend((!offer.note.is_empty()).then(|| ("Note", offer.note.clone())));
        rows.extend(offer.setup.clone().map(|line| ("Will set up", line)));
        rows.extend(offer.check.clone().map(|line| ("Will check", line)));
    }
    rows.push(("Updated", relative(it.updated_at)));

    let mut text = Text::default();
    text.line(Tone::Bold, &it.title);
    for (label, value) in rows {
        text.push(Tone::Dim, format!("{label:14}")).line(Tone::Plain, one_line(&value, usize::MAX));
    }
    text.print()?;
    standing::print_choices(client, &it).await
}

fn describe_check(check: &v1::CheckResult) -> String {
    let outcome = match check.exit_code {
        Some(0) => "passed".to_owned(),
        Some(code) => format!("failed with exit code {code}"),
        None => "gave no result".to_owned(),
    };
    format!("{outcome}{}: {}", if check.stale { ", but is stale" } else { "" }, check.command)
}
