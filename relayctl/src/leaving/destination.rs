//! Whom a conversation is handed to.

use relay_proto::{
    Refusal,
    v1::{self, event::Kind},
};

use crate::client::{Client, all_pages};

/// Who drove it before the caller.
pub async fn driver_before(client: &Client, conversation: &str) -> anyhow::Result<String> {
    let events = client.transcript(conversation).await?;
    let mut drivers = events
        .into_iter()
        .rev()
        .filter_map(|event| match event.kind {
            Some(Kind::StateChanged(change)) => Some(change.driver),
            _ => None,
        });
    Ok(drivers.find(|driver| *driver != client.me).ok_or_else(|| {
        Refusal::wrong_state("nobody else has driven this conversation")
            .hint("Name someone with --to")
    })?)
}

/// So that a slip in a name shares nothing.
pub async fn require_known(client: &Client, project: &str, to: &str) -> anyhow::Result<()> {
    let request = v1::ListMembersRequest {
        project: project.to_owned(),
        ..Default::default()
    };
    let is_member = all_pages!(client.projects().list_members, request, members)?
        .iter()
        .any(|member| member.account == to);
    let is_it = |worker: &v1::Worker| {
        worker.projects.iter().any(|granted| granted == project)
            && (worker.name == to || format!("{}/{}", worker.owner, worker.name) == to)
    };
    if !is_member && !client.visible_workers().await?.iter().any(is_it) {
        return Err(Refusal::not_found(format!(
            "{project} has no member and no granted worker named {to:?}"
        ))
        .hint(format!(
            "See `relayctl project members {project}` and `relayctl worker list`"
        ))
        .into());
    }
    Ok(())
}
