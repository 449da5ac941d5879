//! What waits for one person, and the lists of their conversations. A browser that has signed in
//! to the rota alone sees none.

use derive_new::new;
use relay_rules::conversations::{Need, Summary};
use relay_store as store;
use relay_store::{Page, Paged, Store, summaries::Shelf};

use crate::identity::Caller;

#[derive(Clone, new)]
pub struct Overview {
    store: Store,
}

pub struct Waiting {
    pub summary: Summary,
    pub need: Need,
}

impl Overview {
    /// All that needs the caller, however old, with the most pressing first.
    pub async fn waiting(&self, caller: &Caller) -> anyhow::Result<Vec<Waiting>> {
        if caller.rota_only {
            return Ok(Vec::new());
        }
        let mut db = self.store.connection().await?;
        let mut waiting = Vec::new();
        for concern in store::summaries::concerns(&mut db, caller.account.id).await? {
            if let Some(need) = concern.need(&caller.account.name) {
                waiting.push(Waiting {
                    summary: concern.summary,
                    need,
                });
            }
        }
        waiting.sort_by_key(|item| item.need.rank());
        Ok(waiting)
    }

    pub async fn list(
        &self,
        caller: &Caller,
        shelf: Shelf,
        page: Page,
    ) -> anyhow::Result<Paged<Summary>> {
        if caller.rota_only {
            return Ok(Paged::default());
        }
        let mut db = self.store.connection().await?;
        Ok(store::summaries::list(&mut db, caller.account.id, shelf, page).await?)
    }
}
