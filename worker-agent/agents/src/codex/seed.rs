//! Telling a thread a story through the app-server, with no turn.

use serde_json::{Map, json};

use super::{
    protocol::{
        InjectItems, ModelMessage, NameThread, ReadConfig, ResumeIdle, SentPart, StartIdle,
    },
    rpc::Rpc,
};
use crate::threads::Seed;

/// A new thread works in the app-server's own folder. Given another, Codex would write to its
/// settings that the person trusts that.
pub async fn seed(rpc: &mut Rpc, seed: Seed<'_>) -> anyhow::Result<String> {
    let servers = rpc
        .call(&ReadConfig {
            cwd: Some(seed.folder.to_owned()),
        })
        .await?
        .config
        .mcp_servers
        .unwrap_or_default();
    let off: Map<_, _> = servers
        .into_keys()
        .map(|name| (name, json!({"enabled": false})))
        .collect();
    // Opening a thread would otherwise start programs. These settings end with this process.
    let config = json!({"mcp_servers": off, "features": {"hooks": false, "goals": false, "shell_snapshot": false}});
    let opened = match seed.thread {
        Some(thread) => {
            rpc.call(&ResumeIdle {
                thread_id: &thread.id,
                exclude_turns: true,
                config,
            })
            .await?
        }
        None => rpc.call(&StartIdle { config }).await?,
    };
    let thread_id = &opened.thread.id;
    let text = seed.text.to_owned();
    let items = vec![ModelMessage::from_user(vec![SentPart::Text { text }])];
    rpc.call(&InjectItems { thread_id, items }).await?;
    if seed.thread.is_none() {
        rpc.call(&NameThread {
            thread_id,
            name: seed.title,
        })
        .await?;
    }
    Ok(opened.thread.id)
}
