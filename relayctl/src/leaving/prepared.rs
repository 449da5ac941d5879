//! What would leave the machine, and sending it once the person has agreed.

use std::{path::PathBuf, time::SystemTime};

use anyhow::bail;
use relay_checkouts::{Link, Parcel, Route, Standing, Transcript};
use relay_home::{Current, Home};
use relay_proto::{Refusal, ids::short, v1};
use serde_json::json;

use crate::{
    client::Client,
    output::{aside, confirm},
};

pub struct Prepared {
    pub(super) home: Home,
    pub(super) root: PathBuf,
    pub(super) link: Option<Link>,
    /// `None` if the conversation has it all.
    pub(super) parcel: Option<Parcel>,
    pub(super) transcript: Transcript,
    pub(super) standing: Standing,
    pub(super) is_agreed: bool,
    pub project: String,
    pub thread: Option<String>,
    /// All of the checkout's.
    pub threads: Vec<String>,
    pub warnings: Vec<String>,
    pub lines: Vec<String>,
}

impl Prepared {
    pub fn left_out(&self) -> Vec<serde_json::Value> {
        let left_out = self
            .parcel
            .iter()
            .flat_map(|parcel| &parcel.share.files.work.left_out);
        left_out
            .map(|(path, reason)| {
                json!({"path": path.to_string_lossy(), "reason": reason.to_string()})
            })
            .collect()
    }

    /// Shows it, asks, and sends it.
    pub async fn send(self, client: &Client) -> anyhow::Result<v1::Conversation> {
        let Some(mut parcel) = self.parcel else {
            return Ok(self.link.map(|link| link.conversation).unwrap_or_default());
        };
        aside(self.lines.join("\n"));
        if !self.is_agreed {
            confirm("Share it?")?;
        }
        let route = parcel.route;
        let conversation = parcel
            .send(client, &self.home, &self.transcript, self.standing)
            .await?
            .conversation
            .unwrap_or_default();
        if route == Route::Salvage {
            let id = short(&conversation.conversation);
            bail!(Refusal::wrong_state(format!(
                "{id} went on without this checkout, and {} drives it. Your newer work is still \
                 here, and a copy is kept beside theirs",
                conversation.driver
            ))
            .hint(format!("Join the two in your files, with `relayctl pull {id} --apply`")));
        }
        let current = Current {
            conversation: conversation.conversation.parse()?,
            since: SystemTime::now(),
            has_arrived: false,
            replaced: None,
        };
        self.home.checkouts().set_current(&self.root, current)?;
        Ok(conversation)
    }
}
