use clap::builder::{PossibleValuesParser, TypedValueParser};
use relay_proto::{
    Refusal,
    ids::short,
    json::to_json,
    v1::{self, Choice},
};

use crate::{
    client::{Client, all_pages, call},
    output::{Output, print_json, say},
    receipt,
};

/// List and answer the questions that only you can decide
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List those that wait for you (the default)
    List,
    /// Show one, with why each person was not asked and the commands that answer it
    Show { gap: String },
    /// Answer one
    Answer {
        gap: String,
        #[arg(value_parser = choices())]
        choice: Choice,
        /// Whom to assign
        #[arg(long, value_name = "ID", required_if_eq("choice", "assign"))]
        person: Option<String>,
        /// From `relayctl decisions show`. It binds the answer to what you read, for 30 minutes
        #[arg(long, value_name = "MARK")]
        shown: String,
    },
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    match args.command.unwrap_or(Command::List) {
        Command::List => {
            let gaps = all_pages!(
                client.cover().list_gaps,
                v1::ListGapsRequest {
                    decisions_only: true,
                    ..Default::default()
                },
                gaps
            )?;
            out.list(
                &gaps,
                "No decision waits for you.",
                ["GAP", "FOR", "QUESTION"],
                |gap| {
                    [
                        short(&gap.gap),
                        gap.title.clone(),
                        gap.decision.clone().unwrap_or_default().question,
                    ]
                },
            )?;
            let Some(first) = gaps.first().filter(|_| !out.json) else {
                return Ok(());
            };
            say(format!(
                "\nRead one with: relayctl decisions show {}",
                short(&first.gap)
            ))?;
            receipt::print_demo_clock(out, first.demo_clock_offset)
        }
        Command::Show { gap: id } => match client.gap(&id).await? {
            gap if gap.decision.is_none() => Err(Refusal::wrong_state(format!(
                "no decision waits for you: the gap is {}",
                gap.state()
            ))
            .hint(format!("See `relayctl cover show {id}`"))
            .into()),
            gap if out.json => print_json(&to_json(&gap)?),
            gap => receipt::print_decision(&gap),
        },
        Command::Answer {
            gap,
            choice,
            person,
            shown,
        } => {
            let request = v1::AnswerDecisionRequest {
                gap,
                shown,
                choice: choice.into(),
                person: person.unwrap_or_default(),
            };
            let answered = call!(client.cover().answer_decision, request)?
                .gap
                .unwrap_or_default();
            out.report(
                to_json(&answered)?,
                format!(
                    "The gap is {}. See: relayctl cover show {}",
                    answered.state(),
                    short(&answered.gap)
                ),
            )
        }
    }
}

fn choices() -> impl TypedValueParser<Value = Choice> {
    PossibleValuesParser::new(["ask-again", "assign", "correct-records", "leave-uncovered"])
        .try_map(|word| word.replace('-', "_").parse::<Choice>())
}
