use relay_proto::{
    ids::{Seq, short},
    json::to_json,
    v1::{self, event::Kind},
};

use crate::{
    client::{Client, call},
    output::{Output, Text, Tone, print_json, relative, say},
    transcript::indented,
};

/// Read teammates' suggestions, and as the driver send or dismiss them
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the suggestions that wait, whole
    List {
        #[arg(value_name = "CONV")]
        conversation: String,
    },
    /// Send one to the agent, as your own prompt
    Send(Which),
    /// Dismiss one. It stays in the transcript, and reaches no agent
    Dismiss(Which),
}

#[derive(clap::Args)]
pub struct Which {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// Its number in the list
    seq: Seq,
}

pub async fn run(client: &Client, out: Output, command: Command) -> anyhow::Result<()> {
    let (Which { conversation, seq }, send) = match command {
        Command::List { conversation } => {
            return list(out, &client.conversation(&conversation).await?);
        }
        Command::Send(which) => (which, true),
        Command::Dismiss(which) => (which, false),
    };
    let reply = call!(
        client.conversations().answer_suggestion,
        v1::AnswerSuggestionRequest {
            conversation,
            seq,
            send
        }
    )?;
    out.report(
        to_json(&reply.conversation.unwrap_or_default())?,
        if send {
            "Sent, as your prompt."
        } else {
            "Dismissed."
        },
    )
}

fn list(out: Output, conversation: &v1::Conversation) -> anyhow::Result<()> {
    if out.json {
        return print_json(
            &conversation
                .suggestions
                .iter()
                .map(to_json)
                .collect::<Result<_, _>>()?,
        );
    }
    if conversation.suggestions.is_empty() {
        return say("No suggestion is waiting.");
    }
    let mut text = Text::default();
    for event in &conversation.suggestions {
        if let Some(Kind::Suggestion(idea)) = &event.kind {
            text.line(
                Tone::Accent,
                format!(
                    "{}: from {}, {}",
                    event.seq,
                    idea.author,
                    relative(event.at)
                ),
            );
            text.line(Tone::Plain, format!("  {}\n", indented(&idea.text)));
        }
    }
    text.line(
        Tone::Dim,
        format!(
            "{} answers with: relayctl suggestion send|dismiss {} NUMBER",
            conversation.driver,
            short(&conversation.conversation)
        ),
    )
    .print()
}
