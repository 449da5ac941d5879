//! The console. Its commands run on the person's own worker, never here.

use maud::html;
use relay_proto::{ids::short, v1};

use super::{
    Page,
    conversation::Open,
    parts::{badge, time},
    request::{Visitor, go},
    timeline::exit_badge,
};

pub async fn page(it: Visitor) -> Page {
    let open = Open::of(&it).await?;
    let console = it
        .app
        .list_console_runs(
            &it.call,
            v1::ListConsoleRunsRequest {
                conversation: open.it.conversation.clone(),
            },
        )
        .await?;
    let here = format!("{}/console", open.path);
    let body = html! {
        section.card {
            h2 { "Run on a worker of yours" }
            p.quiet { "In its sandbox, on a copy of the newest checkpoint. Nothing that it writes is kept. Allow more commands with " code { "relay-worker grant WORKER " (open.it.project) " --allow CMD" } "." }
            @if console.choices.is_empty() { p.notice.warn { "There is nothing to run: that takes a worker of yours with a grant, and a check or an allowed command." } }
            @for choice in &console.choices {
                div.row.choice { (it.button(&here, &[("worker", &choice.worker), ("command", &choice.command)], "", &format!("Run {}", choice.command))) span.quiet { "on " (choice.worker) } }
            }
        }
        div data-live="runs" data-every=(if console.runs.iter().all(|run| run.finished) { 4000 } else { 400 }) {
            @for run in &console.runs { section.card {
                div.row.bar {
                    h2 { code { (run.command) } }
                    @if run.finished { (exit_badge(run.exit_code)) } @else {
                        (badge("busy", if run.started { "running" } else { "waiting" })) (it.button(&format!("{here}/stop"), &[("run", &run.id)], "", "Stop"))
                    }
                }
                p.quiet { (run.worker) " · " code { (short(&run.commit)) } " · " (time(run.created_at)) }
                @if !run.output.is_empty() { div.output { pre tabindex="0" { (run.output) } } }
            } }
        }
    };
    open.page(&it, "Console", body).await
}

pub async fn start(it: Visitor) -> Page {
    it.app
        .start_console_run(
            &it.call,
            v1::StartConsoleRunRequest {
                conversation: it.get("id"),
                worker: it.get("worker"),
                command: it.get("command"),
            },
        )
        .await?;
    back(&it).await
}

pub async fn stop(it: Visitor) -> Page {
    it.app
        .stop_console_run(&it.call, v1::StopConsoleRunRequest { id: it.get("run") })
        .await?;
    back(&it).await
}

async fn back(it: &Visitor) -> Page {
    go(&format!("{}/console", Open::of(it).await?.path))
}
