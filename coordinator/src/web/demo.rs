//! What the buttons in a demo's banner do.

use jiff::Timestamp;
use relay_demo::{PROJECT, VALIDATOR_PROMPT};
use relay_rules::{
    conversations::FirstTask,
    identity::access::require_demo,
    roster::{RosterEdit, RosterFile, RosterUpload},
};
use relay_store::{Page, shifts::ShiftFilter};

use super::{
    request::Visitor,
    response::{PageResult, redirect},
};
use crate::{conversations::Beginning, cover::EditMode};

const LEAP_SECONDS: i64 = 25 * 60;

pub async fn switch(visitor: Visitor) -> PageResult {
    let sessions = &visitor.app.sessions;
    let session = sessions
        .become_demo_account(&visitor.get("name"), &visitor.browser())
        .await?;
    sessions.sign_out(&visitor.caller).await?;
    visitor.enter(session, &came_from(&visitor))
}

pub async fn handoff(visitor: Visitor) -> PageResult {
    require_demo(visitor.app.mode)?;
    let task = Beginning::Task(FirstTask {
        prompt: VALIDATOR_PROMPT,
        ..Default::default()
    });
    let view = visitor
        .app
        .starts
        .start(&visitor.caller, PROJECT, task, None)
        .await?;
    redirect(&format!("/c/{}", view.conversation.id))
}

pub async fn pantry(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let caller = &visitor.caller;
    require_demo(app.mode)?;
    let shifts = app
        .rota
        .list_shifts(caller, ShiftFilter::NotEnded, Page::FIRST)
        .await?;
    if shifts.items.is_empty() {
        let now = app.policies.organization().await?.now;
        let (leap, files) = relay_demo::pantry(Timestamp::from_second(now.as_second())?)?;
        let [people, shifts, assignments] =
            files.map(|(name, content)| Some(RosterFile::new(name, content)));
        let upload = RosterUpload {
            people,
            shifts,
            assignments,
            ..RosterUpload::default()
        };
        app.policies
            .advance_demo_clock(caller, leap.as_secs().try_into()?)
            .await?;
        app.rota
            .edit(caller, RosterEdit::Files(&upload), EditMode::Commit)
            .await?;
    }
    redirect("/rota")
}

pub async fn clock(visitor: Visitor) -> PageResult {
    require_demo(visitor.app.mode)?;
    visitor
        .app
        .policies
        .advance_demo_clock(&visitor.caller, LEAP_SECONDS)
        .await?;
    redirect(&came_from(&visitor))
}

/// The conversation or gap that the person was looking at, or else the overview.
fn came_from(visitor: &Visitor) -> String {
    let referer = visitor
        .header("referer")
        .parse::<http::Uri>()
        .unwrap_or_default();
    let path = referer.path();
    let is_kept = path.starts_with("/c/") || path.starts_with("/gaps/");
    if is_kept { path } else { "/" }.to_owned()
}
