//! The demo's story. Every step is a real command, and every claim is checked before it is made.

use std::fs;

use anyhow::{Context, ensure};
use git2::{Repository, RepositoryInitOptions, Signature};
use relay_demo::{BLOCKLIST, BLOCKLIST_PROMPT, CHECK, PROJECT, VALIDATOR_PROMPT};
use relay_proto::ids::short;
use serde_json::{Value, json};

use super::{round_trip, stage::Stage};
use crate::output::Tone;

pub async fn tell(stage: &mut Stage) -> anyhow::Result<Value> {
    stage.narrate(
        Tone::Warning,
        "Relay demo: SIMULATED INFERENCE. No model is called, and the agent follows a built-in \
         script.",
    )?;
    stage.narrate(
        Tone::Plain,
        "The coordinator, Postgres, mTLS, both workers, Git and the tests are real. alex and sam \
         are demo accounts.",
    )?;
    set_up(stage).await?;
    round_trip::tell(stage).await?;
    scene(stage, "For unattended work, each of them also has a worker")?;
    stage.show("alex", &["relayctl", "worker", "list"]).await?;
    let (id, completed) = hand_over(stage).await?;
    let (pending, stopped) = wait_and_opt_out(stage, &id).await?;
    // For whoever explores a demo that is kept.
    stage
        .run("sam", &["relayctl", "worker", "opt-in", "sam-laptop"])
        .await?;
    Ok(json!({
        "inference": "simulated",
        "conversation": completed["conversation"],
        "completed": completed,
        "pending": pending,
        "stopped": stopped,
    }))
}

async fn set_up(stage: &mut Stage) -> anyhow::Result<()> {
    stage.run("alex", &["python3", "--version"]).await?;
    create_repository(stage)?;
    stage.open("alex").await?;
    stage
        .run(
            "alex",
            &[
                "relayctl", "project", "create", PROJECT, "--from", PROJECT, "--check", CHECK,
            ],
        )
        .await?;
    let invite = stage
        .run(
            "alex",
            &["relayctl", "account", "invite", "sam", "--project", PROJECT],
        )
        .await?;
    stage
        .run("sam", &["relayctl", "login", invite.trim()])
        .await?;
    for who in ["alex", "sam"] {
        let worker = format!("{who}-laptop");
        stage
            .run(
                who,
                &["relay-worker", "enroll", &worker, "--adapter", "simulation"],
            )
            .await?;
        stage
            .run(who, &["relay-worker", "grant", &worker, PROJECT])
            .await?;
        stage.start(who, &["relay-worker", "run"])?;
    }
    workers_online(stage, 2).await
}

async fn hand_over(stage: &Stage) -> anyhow::Result<(String, Value)> {
    scene(
        stage,
        "1. alex's worker writes the validator, and meets a simulated usage limit",
    )?;
    stage
        .show(
            "alex",
            &["relayctl", "start", PROJECT, VALIDATOR_PROMPT, "--detach"],
        )
        .await?;
    let id = short(
        stage.ask("alex", &["list"]).await?[0]["conversation"]
            .as_str()
            .context("find the conversation")?,
    );
    stage.show("alex", &["relayctl", "follow", &id]).await?;
    expect(
        stage,
        &id,
        json!({"state": "checkpointed", "reason": "usage_limit", "lease": "released"}),
    )
    .await?;

    scene(
        stage,
        "2. alex offers the task to sam, who reads HANDOFF.md. No model wrote it",
    )?;
    stage
        .show(
            "alex",
            &[
                "relayctl",
                "handoff",
                &id,
                "--to",
                "sam",
                "--note",
                "Only the tests are left.",
                "--detach",
            ],
        )
        .await?;
    stage.show("sam", &["relayctl", "context", &id]).await?;

    scene(
        stage,
        "3. sam accepts. The agent's word is not enough: Relay runs the tests itself",
    )?;
    let offered = expect(stage, &id, json!({"state": "handoff_pending"})).await?;
    stage
        .show("sam", &["relayctl", "accept", &id, "--detach"])
        .await?;
    stage
        .show(
            "sam",
            &[
                "relayctl",
                "follow",
                &id,
                "--after",
                &offered["last_seq"].to_string(),
            ],
        )
        .await?;
    let completed = expect(
        stage,
        &id,
        json!({"state": "completed", "driver": "sam", "generation": 2}),
    )
    .await?;
    let before_check = completed["check"]["seq"]
        .as_i64()
        .context("find the check")?
        - 1;
    let events = stage
        .run(
            "sam",
            &[
                "relayctl",
                "events",
                &id,
                "--after",
                &before_check.to_string(),
                "--json",
            ],
        )
        .await?;
    let check: Value = serde_json::from_str(events.lines().next().unwrap_or_default())?;
    ensure!(
        check["exit_code"] == 0
            && check["output"]
                .as_str()
                .is_some_and(|output| output.contains("Ran 5 tests")),
        "five tests did not pass: {check}"
    );
    Ok((id, completed))
}

async fn wait_and_opt_out(stage: &mut Stage, id: &str) -> anyhow::Result<(Value, Value)> {
    scene(
        stage,
        "4. sam's laptop is off. New work waits for it, and never goes to alex's login",
    )?;
    stage.stop("sam").await;
    workers_online(stage, 1).await?;
    stage
        .show(
            "sam",
            &["relayctl", "send", id, BLOCKLIST_PROMPT, "--detach"],
        )
        .await?;
    stage.show("sam", &["relayctl", "worker", "list"]).await?;
    let pending = expect(
        stage,
        id,
        json!({"state": "queued", "lease": "released", "generation": 2}),
    )
    .await?;

    scene(
        stage,
        "5. The laptop is back, and the work begins. Then sam opts out, in mid-command",
    )?;
    stage.start("sam", &["relay-worker", "run"])?;
    let has_blocklist = async || {
        Ok(stage
            .run("sam", &["relayctl", "diff", id, "--name-status"])
            .await?
            .contains(BLOCKLIST)
            .then_some(()))
    };
    stage.until("a live checkpoint", has_blocklist).await?;
    stage
        .show("sam", &["relayctl", "worker", "opt-out", "sam-laptop"])
        .await?;
    stage
        .show(
            "sam",
            &[
                "relayctl",
                "follow",
                id,
                "--after",
                &pending["last_seq"].to_string(),
            ],
        )
        .await?;
    let stopped = expect(
        stage,
        id,
        json!({"state": "checkpointed", "reason": "opted_out", "lease": "released"}),
    )
    .await?;
    ensure!(
        stopped["checkpoint"]["checkpoint_kind"] == "final" && has_blocklist().await?.is_some(),
        "the blocklist was not kept"
    );
    stage.narrate(
        Tone::Plain,
        "\nThe command's background writer was confirmed gone before the checkpoint, and what it \
         wrote is kept:",
    )?;
    stage
        .show("sam", &["relayctl", "diff", id, "--name-status"])
        .await?;
    Ok((pending, stopped))
}

fn scene(stage: &Stage, title: &str) -> anyhow::Result<()> {
    stage.narrate(Tone::Accent, &format!("\n━━ {title} ━━"))
}

async fn expect(stage: &Stage, id: &str, wanted: Value) -> anyhow::Result<Value> {
    let shown = stage.ask("alex", &["show", id]).await?;
    ensure!(
        wanted
            .as_object()
            .into_iter()
            .flatten()
            .all(|(field, value)| shown[field] == *value),
        "the demo expected {wanted}, and found {shown}"
    );
    Ok(shown)
}

async fn workers_online(stage: &Stage, count: usize) -> anyhow::Result<()> {
    let online = |workers: Value| {
        workers
            .as_array()
            .into_iter()
            .flatten()
            .filter(|worker| worker["online"] == true)
            .count()
    };
    stage
        .until("the workers", async || {
            Ok((online(stage.ask("alex", &["worker", "list"]).await?) == count).then_some(()))
        })
        .await
}

fn create_repository(stage: &Stage) -> anyhow::Result<()> {
    let folder = stage.folder.join(PROJECT);
    let repo = Repository::init_opts(
        &folder,
        RepositoryInitOptions::new()
            .external_template(false)
            .initial_head("main"),
    )?;
    fs::write(
        folder.join("README.md"),
        "A sample project for Relay's demo.\n",
    )?;
    let mut index = repo.index()?;
    index.add_path("README.md".as_ref())?;
    index.write()?;
    let alex = Signature::now("alex", "alex@relay.test")?;
    repo.commit(
        Some("HEAD"),
        &alex,
        &alex,
        "Start",
        &repo.find_tree(index.write_tree()?)?,
        &[],
    )?;
    Ok(())
}
