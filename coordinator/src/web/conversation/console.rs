//! The Console tab. Its commands run on the person's own worker, never here.

use maud::{Markup, html};
use relay_rules::console::ConsoleChoice;
use relay_store::console::{ConsoleRun, RunProgress};
use relay_types::ids::short;

use super::tabs::{ConversationPage, Tab};
use crate::web::{
    html::{Tone, badge, exit_badge, terminal, time},
    request::Visitor,
    response::{PageResult, redirect},
};

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    let console = visitor.app.console.view(&visitor.caller, &page.id).await?;
    let is_idle = console
        .runs
        .iter()
        .all(|run| matches!(run.progress, RunProgress::Finished { .. }));
    let refresh_ms = if is_idle { 4000 } else { 400 };
    let body = html! {
        section.card data-live="choices" {
            h2 { "Run on a worker of yours" }
            p.quiet {
                "In its sandbox, on a copy of the newest checkpoint. "
                "Nothing that it writes is kept. Allow more commands with "
                code {
                    "relay-worker grant WORKER "
                    (page.view.conversation.project.name)
                    " --add --allow CMD"
                }
                "."
            }
            @if console.choices.is_empty() {
                p.notice.warn {
                    "There is nothing to run: that takes a worker of yours with a grant, "
                    "and a check or an allowed command."
                }
            }
            @for choice in &console.choices { (choice_row(&page, choice)) }
        }
        div data-live="runs" data-every=(refresh_ms) {
            @for run in &console.runs { (run_card(&page, run)) }
        }
    };
    page.render(Tab::Console, body).await
}

fn choice_row(page: &ConversationPage, choice: &ConsoleChoice) -> Markup {
    let run = page
        .visitor
        .button(&page.path("/console"), &format!("Run {}", choice.command))
        .with("worker", &choice.worker)
        .with("command", &choice.command);
    html! {
        div.row.choice { (run) span.quiet { "on " (choice.worker) } }
    }
}

fn run_card(page: &ConversationPage, run: &ConsoleRun) -> Markup {
    let stop = page
        .visitor
        .button(&page.path("/console/stop"), "Stop")
        .with("run", run.id);
    html! {
        section.card id={ "run-" (run.id) } {
            div.row.bar {
                h2 {
                    code { (run.command) }
                }
                @match run.progress {
                    RunProgress::Finished { exit_code, .. } => (exit_badge(exit_code)),
                    RunProgress::Running => { (badge(Tone::Busy, "running")) (stop) }
                    RunProgress::Waiting => { (badge(Tone::Busy, "waiting")) (stop) }
                }
            }
            p.quiet {
                (run.worker)
                " · "
                code { (short(run.commit)) }
                " · "
                (time(run.created_at))
            }
            @if !run.output.is_empty() {
                pre.output id={ "output-" (run.id) } tabindex="0" data-follow {
                    (terminal::render(&run.output))
                }
            }
        }
    }
}

pub async fn start(visitor: Visitor) -> PageResult {
    let wanted = ConsoleChoice {
        worker: visitor.get("worker"),
        command: visitor.get("command"),
    };
    visitor
        .app
        .console
        .start(&visitor.caller, &visitor.get("id"), &wanted)
        .await?;
    back(&visitor).await
}

pub async fn stop(visitor: Visitor) -> PageResult {
    visitor
        .app
        .console
        .stop(&visitor.caller, visitor.get("run").parse()?)
        .await?;
    back(&visitor).await
}

async fn back(visitor: &Visitor) -> PageResult {
    redirect(&ConversationPage::load(visitor).await?.path("/console"))
}
