//! `continue --undo`.

use std::{path::Path, time::SystemTime};

use relay_git::checkout::Checkout;
use relay_home::{Current, Home};
use relay_proto::{Refusal, ids::short};
use serde_json::json;

use crate::{client::Client, output::Output};

pub async fn run(client: &Client, home: &Home, out: Output) -> anyhow::Result<()> {
    let checkout = Checkout::open(Path::new("."))?;
    let current = home.checkouts().current(&checkout.root)?;
    let Some(Current {
        conversation,
        replaced: Some(replaced),
        ..
    }) = current
    else {
        return Err(
            Refusal::not_found("this checkout has no `continue` to undo")
                .hint(
                    "What earlier ones replaced is listed by `git for-each-ref refs/relay/backups`",
                )
                .into(),
        );
    };
    let notes = home.checkouts_file(conversation);
    let backup = checkout.put_back(&replaced, conversation, &notes, &client.limits().await?)?;
    let current = Current {
        conversation,
        since: SystemTime::now(),
        has_arrived: false,
        replaced: None,
    };
    home.checkouts().set_current(&checkout.root, current)?;

    let mut lines = vec!["This checkout is as it was before.".to_owned()];
    lines.extend(
        backup
            .iter()
            .map(|backup| format!("What was here until now is kept as {backup}.")),
    );
    lines.push(format!(
        "You still drive {}. To give it back: relayctl handoff --back",
        short(conversation)
    ));
    out.report(
        json!({"conversation": conversation, "backup": backup}),
        lines.join("\n"),
    )
}
