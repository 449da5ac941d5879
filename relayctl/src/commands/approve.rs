use relay_proto::{
    Refusal,
    ids::short,
    json::to_json,
    v1::{self, ErrorReason},
};

use crate::{
    client::{Client, call},
    output::{Output, aside, confirm},
    transcript::describe_approval,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// The request that you read [default: the only one waiting]
    #[arg(long, value_name = "ID")]
    id: Option<String>,
}

#[derive(PartialEq)]
pub enum Answer {
    Approve,
    Deny,
}

pub async fn run(client: &Client, out: Output, args: Args, answer: Answer) -> anyhow::Result<()> {
    let approved = answer == Answer::Approve;
    let conversation = client.conversation(&args.conversation).await?;
    let see = format!("See `relayctl show {}`", short(&conversation.conversation));
    let id = match (args.id, &conversation.approvals[..]) {
        (Some(id), _) => id,
        (None, [only]) => {
            aside(describe_approval(only));
            if approved && only.owner == client.me {
                confirm("Run it, with everything that you can do on that machine?")?;
            }
            only.id.clone()
        }
        (None, []) => {
            return Err(
                Refusal::wrong_state("no request is waiting: it may have expired")
                    .hint(see)
                    .into(),
            );
        }
        (None, _) => {
            return Err(
                Refusal::new(ErrorReason::Ambiguous, "several requests are waiting")
                    .hint(format!("{see}, and name one with --id"))
                    .into(),
            );
        }
    };
    let request = v1::AnswerApprovalRequest {
        conversation: conversation.conversation,
        id,
        approved,
    };
    let conversation = call!(client.conversations().answer_approval, request)?
        .conversation
        .unwrap_or_default();
    out.report(
        to_json(&conversation)?,
        if approved {
            "Approved, this once."
        } else {
            "Denied. The agent goes on without it."
        },
    )
}
