//! The forms that steer a conversation.

use maud::{Markup, html};
use relay_rules::{
    conversations::{Action, Offer},
    events::{Approval, EventKind, LeaseState, Question, Suggestion},
};
use relay_types::ids::{Seq, short};

use super::tabs::ConversationPage;
use crate::web::{
    html::{Entry, Filling, draft_area, hidden, select, time},
    request::Button,
};

/// For the provider's clock, which may be a little behind.
const RESET_MARGIN_SECONDS: i64 = 5;

/// Each button has one meaning for good, whatever happens to the task while someone types. The
/// first is the one that Ctrl+Enter presses.
pub fn composer(page: &ConversationPage) -> Markup {
    let task = &page.view.conversation.task;
    let driver = &task.driver.name;
    let drives = driver == page.visitor.name();
    let may_prompt = page.may(Action::Prompt);
    let may_suggest = !drives && page.allowed.may_suggest;
    let label = match (may_suggest, may_prompt) {
        (false, false) => return Markup::default(),
        (false, true) if task.is_finished() => "Ask for more".to_owned(),
        (false, true) => "Tell the agent".to_owned(),
        (true, false) => {
            format!("Suggest something to {driver}, who decides whether the agent sees it")
        }
        (true, true) => format!("Suggest something to {driver}, or start the next task yourself"),
    };
    let fields = html! {
        (draft_area(&label, "text", Filling::Required))
        div.row {
            @if may_suggest { button #suggest.primary name="suggest" value="yes" { "Suggest" } }
            @if drives { button #send.primary { "Send" } }
            span.quiet { "or Ctrl+Enter" }
            @if may_prompt && !drives { button #start-task { "Start a task on my login" } }
            @if may_prompt && task.is_finished() { (placement(page)) }
        }
    };
    form(page, "/send", "stack", fields)
}

/// What waits for this person's answer.
pub fn waiting(page: &ConversationPage) -> Markup {
    let conversation = &page.view.conversation;
    let me = page.visitor.name();
    let offers = conversation
        .offers
        .iter()
        .filter(|offer| offer.to.name == me);
    let approvals = conversation
        .pending_approvals()
        .filter(|approval| approval.owner == me);
    html! {
        @for offer in offers { (offer_card(page, offer)) }
        @for approval in approvals { (approval_card(page, approval)) }
        @if conversation.task.driver.name == me {
            @if let Some(question) = conversation.open_question() {
                (question_card(page, question))
            }
            @for event in &page.view.suggestions {
                @if let EventKind::Suggestion(suggestion) = &event.kind {
                    (suggestion_card(page, event.seq, suggestion))
                }
            }
        }
    }
}

fn offer_card(page: &ConversationPage, offer: &Offer) -> Markup {
    let fields = html! {
        (hidden("offer", offer.id))
        (placement(page))
        button.primary { "Accept" }
    };
    let decline = button(page, "/decline", "Decline").with("offer", offer.id);
    let commands = [
        ("Set-up", &offer.terms.setup),
        ("Check", &offer.terms.check),
    ];
    html! {
        section.card.attention {
            h2 { (offer.from.name) " offers it to you" }
            @if !offer.note.is_empty() {
                p.text { "“" (offer.note) "”" }
            }
            p {
                "It would run on your own login. Read "
                a href=(page.path("/handoff")) { "the handoff" }
                " and "
                a href=(page.path("/changes")) { "the changes" }
                " first."
            }
            @for (what, line) in commands {
                @if let Some(line) = line {
                    p.quiet {
                        (what)
                        ": "
                        code { (line) }
                    }
                }
            }
                        p {
                "To go on in your own clone and agent, run there: "
                code { "relayctl continue " (short(page.view.conversation.id)) }
            }
            @if !page.may(Action::Accept) {
                p.quiet {
                    "To accept it here, you need a worker that may run "
                    (page.view.conversation.project.name)
                    ": see "
                    a href="/workers" { "Workers" }
                    "."
                }
            }
            div.row {
                @if page.may(Action::Accept) {
                    (page.visitor.form_about(
                        &offer.id.to_string(), &page.path("/accept"), "row", fields
                    ))
                }
                (decline)
            }
        }
    }
}

fn approval_card(page: &ConversationPage, approval: &Approval) -> Markup {
    let answer = |label| button(page, "/approval", label).with("approval", &approval.id);
    let approve = answer("Approve once").with("approved", "yes").danger();
    html! {
        section.card.attention {
            h2 { "Run this outside the sandbox?" }
            pre { (approval.command) }
            p {
                "It would run as you, where it can reach all of your files. "
                @if !approval.justification.is_empty() {
                    "The agent says: “"
                    (approval.justification)
                    "”"
                }
            }
            p.quiet { "Refused unless answered by " (time(approval.expires_at)) }
            div.row { (approve) (answer("Deny")) }
        }
    }
}

fn question_card(page: &ConversationPage, question: &Question) -> Markup {
    html! {
        section.card.attention {
            h2 { "The agent asks you" }
            p.text { (question.text) }
            @for option in &question.options {
                div.row {
                    (button(page, "/send", &option.label).with("text", &option.label))
                    span.quiet { (option.description) }
                }
            }
            p.quiet { "Whatever you send next is your answer." }
        }
    }
}

fn suggestion_card(page: &ConversationPage, seq: Seq, suggestion: &Suggestion) -> Markup {
    let answer = |label| button(page, "/suggestion", label).with("seq", seq);
    let send = answer("Send to the agent").with("send", "yes").primary();
    html! {
        section.card.attention {
            h2 { (suggestion.author) " suggests" }
            p.text { (suggestion.text) }
            div.row { (send) (answer("Dismiss")) }
        }
    }
}

/// The actions that are open to this person.
pub fn actions(page: &ConversationPage) -> Markup {
    let conversation = &page.view.conversation;
    let is_for_another = conversation.task.driver.name != page.visitor.name()
        || conversation.lease_state() == LeaseState::Unconfirmed;
    let offers_takeover = page.may(Action::TakeOver) && !page.may(Action::Accept) && is_for_another;
    let forms = html! {
        @if page.may(Action::Resume) { (resume_form(page)) } @else if offers_takeover {
            (takeover_form(page))
        }
        @if page.may(Action::Pause) { (pause_form(page)) }
        @if page.may(Action::Withdraw) {
            (button(page, "/withdraw", "Take the offer back"))
        } @else if page.may(Action::HandOff) {
            (handoff_form(page))
        }
        @if page.may(Action::Cancel) { (button(page, "/cancel", "Cancel the task").danger()) }
        @if let Some(purge_at) = conversation.purge_at {
            p { "It is deleted, and goes for good after " (time(Some(purge_at))) "." }
        }
        @if page.may(Action::Archive) { (archive_button(page)) }
        @if page.allowed.may_delete { (delete_button(page)) }
        @if page.allowed.may_rename { (rename_form(page)) }
    };
    html! {
        @if !forms.0.is_empty() {
            section.card.stack {
                h2 { "Actions" }
                (forms)
            }
        }
    }
}

fn resume_form(page: &ConversationPage) -> Markup {
    let resets_at = page.view.conversation.task.resets_at();
    let after_reset = resets_at.map(|at| at.as_second() + RESET_MARGIN_SECONDS);
    let fields = html! {
        (placement(page))
        button.primary { "Resume" }
        @if let Some(at) = after_reset {
            button name="at" value=(at) { "Wait for the reset" }
        }
    };
    form(page, "/resume", "row", fields)
}

fn takeover_form(page: &ConversationPage) -> Markup {
    let fields = html! {
        (placement(page))
        button.primary { "Take over on my login" }
    };
    form(page, "/takeover", "row", fields)
}

fn pause_form(page: &ConversationPage) -> Markup {
    let fields = html! {
        button { "Pause" }
        button name="gently" value="yes" { "Pause after this command" }
    };
    form(page, "/pause", "row", fields)
}

fn handoff_form(page: &ConversationPage) -> Markup {
    let destinations = &page.allowed.destinations;
    let first = destinations.first().map_or("", String::as_str);
    let entries = destinations
        .iter()
        .map(Entry::plain)
        .chain([Entry::new("", "whoever of the team can")]);
    let fields = html! {
        (select("Hand off to", "to", first, entries))
        (draft_area("Note", "note", Filling::Optional))
        (leave_files(page))
        div {
            button { "Hand off" }
        }
    };
    form(page, "/handoff", "stack", fields)
}

fn rename_form(page: &ConversationPage) -> Markup {
    let fields = html! {
        label { "Title" input name="title" value=(page.view.conversation.title) required; }
        div { button { "Save the title" } }
    };
    html! { details #rename { summary { "Rename" } (form(page, "/rename", "stack", fields)) } }
}

fn archive_button(page: &ConversationPage) -> Button {
    if page.view.conversation.archived {
        button(page, "/archive", "Bring it back from the archive").with("undo", "yes")
    } else {
        button(page, "/archive", "Archive")
    }
}

fn delete_button(page: &ConversationPage) -> Button {
    let question = "Delete its transcript and files? For a time, it can still be brought back from \
                    the archive.";
    button(page, "/delete", "Delete")
        .danger()
        .asking(question.to_owned())
}

fn placement(page: &ConversationPage) -> Markup {
    let worker = match &page.allowed.workers[..] {
        [only] => hidden("worker", only),
        several => select("On", "worker", "", several.iter().map(Entry::plain)),
    };
    html! {
        (worker)
        (leave_files(page))
    }
}

fn leave_files(page: &ConversationPage) -> Markup {
    html! {
        @if page.view.conversation.stranded.is_some() {
            label.check {
                input type="checkbox" name="leave_files";
                "Elsewhere, go on without the unsaved files"
            }
        }
    }
}

fn form(page: &ConversationPage, action: &str, class: &str, fields: Markup) -> Markup {
    page.visitor.form(&page.path(action), class, fields)
}

fn button(page: &ConversationPage, action: &str, label: &str) -> Button {
    page.visitor.button(&page.path(action), label)
}
