//! The forms that steer a conversation, and what each one calls.

use maud::{Markup, html};
use relay_proto::v1::{self, Action, event::Kind};

use super::{
    Page,
    conversation::Open,
    parts::{choice, plainly, time},
    request::{Visitor, go, hidden},
};

/// For the provider's clock, which may be a little behind.
const RESET_MARGIN_SECONDS: i64 = 5;

pub fn composer(visitor: &Visitor, open: &Open) -> Markup {
    let (label, button) = match (open.may(Action::Prompt), open.may(Action::Suggest)) {
        (true, _) if open.it.state().is_finished() => ("Ask for more".to_owned(), "Send"),
        (true, _) => ("Tell the agent".to_owned(), "Send"),
        (_, true) => (
            format!(
                "Suggest something to {}, who decides whether the agent sees it",
                open.it.driver
            ),
            "Suggest",
        ),
        _ => return html! {},
    };
    let place = html! { @if open.it.state().is_finished() { (placement(open)) } };
    let fields = html! { label { (label) textarea name="text" rows="2" required {} } div.row { (place) button.primary { (button) } span.quiet { "or Ctrl+Enter" } } };
    visitor.form(&format!("{}/send", open.path), "stack", fields)
}

/// What waits for this person's answer.
pub fn waiting(visitor: &Visitor, open: &Open) -> Markup {
    let (it, to) = (&open.it, |action: &str| format!("{}/{action}", open.path));
    html! {
        @for offer in it.offers.iter().filter(|offer| offer.to == visitor.me()) { section.card.attention {
            h2 { (offer.from) " offers it to you" }
            @if !offer.note.is_empty() { p.text { "“" (offer.note) "”" } }
            p { "It would run on your own login. Read " a href=(to("handoff")) { "the handoff" } " and " a href=(to("changes")) { "the changes" } " first." }
            @for (what, line) in [("Set-up", &offer.setup), ("Check", &offer.check)] { @if let Some(line) = line { p.quiet { (what) ": " code { (line) } } } }
            @if !open.may(Action::Accept) { p.notice.warn { "To accept, you need a worker that may run " (it.project) ": see " a href="/workers" { "Workers" } "." } }
            div.row {
                @if open.may(Action::Accept) { (visitor.form(&to("accept"), "row", html! { (hidden(&[("offer", &offer.offer)])) (placement(open)) button.primary { "Accept" } })) }
                (visitor.button(&to("decline"), &[("offer", &offer.offer)], "", "Decline"))
            }
        } }
        @for approval in it.approvals.iter().filter(|approval| approval.owner == visitor.me()) { section.card.attention {
            h2 { "Run this outside the sandbox?" }
            pre { (approval.command) }
            p { "It would run as you, where it can reach all of your files. " @if !approval.justification.is_empty() { "The agent says: “" (approval.justification) "”" } }
            p.quiet { "Refused unless answered by " (time(approval.expires_at)) }
            div.row {
                (visitor.button(&to("approval"), &[("approval", &approval.id), ("approved", "yes")], "danger", "Approve once"))
                (visitor.button(&to("approval"), &[("approval", &approval.id)], "", "Deny"))
            }
        } }
        @for event in it.suggestions.iter().filter(|_| it.driver == visitor.me()) { @if let Some(Kind::Suggestion(idea)) = &event.kind { section.card.attention {
            h2 { (idea.author) " suggests" } p.text { (idea.text) }
            div.row {
                (visitor.button(&to("suggestion"), &[("seq", &event.seq.to_string()), ("send", "yes")], "primary", "Send to the agent"))
                (visitor.button(&to("suggestion"), &[("seq", &event.seq.to_string())], "", "Dismiss"))
            }
        } } }
    }
}

pub fn panel(visitor: &Visitor, open: &Open) -> Markup {
    let (it, to) = (&open.it, |action: &str| format!("{}/{action}", open.path));
    let reset = it
        .resets_at
        .map(|reset| (reset.seconds + RESET_MARGIN_SECONDS).to_string());
    let destinations = plainly(open.standing.destinations.iter().map(String::as_str))
        .chain([(String::new(), "whoever of the team can".to_owned())]);
    let forms = html! {
        @if open.may(Action::Resume) {
            (visitor.form(&to("resume"), "row", html! { (placement(open)) button.primary { "Resume" } @if let Some(at) = reset { button name="at" value=(at) { "Wait for the reset" } } }))
        } @else if open.may(Action::TakeOver) && !open.may(Action::Accept) && (it.driver != visitor.me() || it.lease() == v1::LeaseState::Unconfirmed) {
            (visitor.form(&to("takeover"), "row", html! { (placement(open)) button.primary { "Take over on my login" } }))
        }
        @if open.may(Action::Pause) { (visitor.form(&to("pause"), "row", html! { button { "Pause" } button name="gently" value="yes" { "Pause after this command" } })) }
        @if open.may(Action::Withdraw) {
            (visitor.button(&to("withdraw"), &[], "", "Take the offer back"))
        } @else if open.may(Action::HandOff) {
            (visitor.form(&to("handoff"), "stack", html! {
                (choice("Hand off to", "to", open.standing.destinations.first().map_or("", String::as_str), destinations))
                label { "Note" textarea name="note" rows="2" {} } (leave_files(open)) div { button { "Hand off" } }
            }))
        }
        @if open.may(Action::Cancel) { (visitor.button(&to("cancel"), &[], "danger", "Cancel the task")) }
        @if open.may(Action::Archive) {
            @if it.archived { (visitor.button(&to("archive"), &[("undo", "yes")], "", "Bring it back from the archive")) } @else { (visitor.button(&to("archive"), &[], "", "Archive")) }
        }
    };
    html! { @if !forms.0.is_empty() { section.card.stack { h2 { "Actions" } (forms) } } }
}

fn placement(open: &Open) -> Markup {
    html! {
        @match &open.standing.workers[..] {
            [only] => (hidden(&[("worker", only)])),
            several => (choice("On", "worker", "", plainly(several.iter().map(String::as_str)))),
        }
        (leave_files(open))
    }
}

fn leave_files(open: &Open) -> Markup {
    html! { @if open.it.checkpoint_error.is_some() { label.check { input type="checkbox" name="leave_files"; "Elsewhere, go on without the unsaved files" } } }
}

pub async fn start(it: Visitor) -> Page {
    let request = v1::StartRequest {
        project: it.get("project"),
        prompt: it.get("prompt"),
        worker: it.get("worker"),
        ..Default::default()
    };
    show(it.app.start(&it.call, request).await?.conversation)
}

pub fn show(conversation: Option<v1::Conversation>) -> Page {
    go(&format!(
        "/c/{}",
        conversation.unwrap_or_default().conversation
    ))
}

/// Each of these calls the operation of its name, and leads back to the conversation.
macro_rules! steer {
    ($it:ident: $($handler:ident => $operation:ident($request:ident { $($fields:tt)* });)*) => {$(
        pub async fn $handler($it: Visitor) -> Page {
            show($it.app.$operation(&$it.call, v1::$request { conversation: $it.get("id"), $($fields)* }).await?.conversation)
        }
    )*};
}

steer! { it:
    send => send(SendRequest { text: it.get("text"), worker: it.get("worker"), from_last_checkpoint: it.has("leave_files"), check: None });
    pause => pause(PauseRequest { gently: it.has("gently") });
    resume => resume(ResumeRequest {
        worker: it.get("worker"), from_last_checkpoint: it.has("leave_files"), check: None,
        not_before: it.get("at").parse().ok().map(|seconds| prost_types::Timestamp { seconds, nanos: 0 }),
    });
    cancel => cancel(CancelRequest {});
    archive => archive(ArchiveRequest { undo: it.has("undo") });
    hand_off => hand_off(HandOffRequest { to: it.get("to"), note: it.get("note"), from_last_checkpoint: it.has("leave_files") });
    withdraw => withdraw_handoff(WithdrawHandoffRequest {});
    accept => accept(AcceptRequest { worker: it.get("worker"), offer: it.get("offer") });
    decline => decline(DeclineRequest { offer: it.get("offer") });
    take_over => take_over(TakeOverRequest { worker: it.get("worker"), from_last_checkpoint: it.has("leave_files"), check: None });
    answer_approval => answer_approval(AnswerApprovalRequest { id: it.get("approval"), approved: it.has("approved") });
    answer_suggestion => answer_suggestion(AnswerSuggestionRequest { seq: it.get("seq").parse().unwrap_or(0), send: it.has("send") });
}
