//! The text of a link in a mail: its id, and a signature.

use std::sync::Arc;

use base64::prelude::*;
use derive_new::new;
use relay_rules::cover::links::Link;
use relay_store::{self as store, Db};
use relay_types::ids::LinkId;
use uuid::Uuid;

use crate::identity::Keys;

const PURPOSE: &str = "link";
const SIGNATURE_BYTES: usize = 16;

#[derive(Clone, new)]
pub struct LinkSigner {
    keys: Arc<Keys>,
    web_url: String,
}

impl LinkSigner {
    pub(super) fn url(&self, id: LinkId) -> String {
        let signature = self.keys.sign(PURPOSE, id.0);
        let token = [id.0.as_bytes(), &signature[..SIGNATURE_BYTES]].concat();
        format!(
            "{}/l/{}",
            self.web_url,
            BASE64_URL_SAFE_NO_PAD.encode(token)
        )
    }

    pub(super) fn calendar_url(&self, id: LinkId) -> String {
        format!("{}/shifts.ics", self.url(id))
    }

    /// `None` if Relay never sent it, or has pruned it.
    pub(super) async fn find(&self, db: &mut Db, token: &str) -> sqlx::Result<Option<Link>> {
        match self.verify(token) {
            Some(id) => store::links::get(db, id).await,
            None => Ok(None),
        }
    }

    pub(super) fn verify(&self, token: &str) -> Option<LinkId> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
        let (id, signature) = bytes.split_first_chunk()?;
        let id = Uuid::from_bytes(*id);
        (signature.len() == SIGNATURE_BYTES && self.keys.verify(PURPOSE, id, signature))
            .then_some(LinkId(id))
    }

    pub(super) fn web_url(&self) -> &str {
        &self.web_url
    }
}
