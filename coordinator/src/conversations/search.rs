//! Searching conversations, and keeping the index for that.

use derive_new::new;
use relay_rules::search::{SearchEntry, SearchSource, SearchWords};
use relay_store as store;
use relay_store::{Page, Paged, Store, search::SearchHit};
use relay_types::ids::{AccountId, ConversationId};

use crate::identity::{Caller, find_optional_project};

#[derive(Clone, new)]
pub struct Search {
    store: Store,
}

impl Search {
    /// In `project`, or if that is empty in all the caller's projects.
    pub async fn find(
        &self,
        caller: &Caller,
        project: &str,
        words: &str,
        page: Page,
    ) -> anyhow::Result<Paged<SearchHit>> {
        let account = &caller.account;
        let words = SearchWords::read(words)?;
        self.catch_up(Some(account.id)).await?;
        let mut db = self.store.connection().await?;
        let project = find_optional_project(&mut db, account, project).await?;
        Ok(store::search::find(&mut db, account.id, project, &words, page).await?)
    }

    /// Indexes what is new in the conversations that the account can read, or in all.
    pub async fn catch_up(&self, account: Option<AccountId>) -> anyhow::Result<()> {
        let behind = store::search::behind(&mut *self.store.connection().await?, account).await?;
        for id in behind {
            while self.index_page(id).await? {}
        }
        Ok(())
    }

    /// Returns whether more may follow.
    async fn index_page(&self, id: ConversationId) -> anyhow::Result<bool> {
        let mut tx = self.store.begin().await?;
        let Some(mark) = store::search::lock_mark(&mut tx, id).await? else {
            return Ok(false);
        };
        let events =
            store::events::of_kinds_after(&mut tx, id, &SearchEntry::KINDS, mark.seq).await?;
        let mut entries: Vec<_> = events.iter().filter_map(SearchEntry::of_event).collect();
        let through = match events.last() {
            Some(last) => last.seq,
            None => mark.last_seq.max(mark.seq),
        };
        let is_done = through >= mark.last_seq;
        if is_done {
            entries.push(SearchEntry::new(SearchSource::Title, &mark.title));
            let newest = store::checkpoints::newest(&mut tx, id).await?;
            let files = newest.iter().flat_map(|(_, files)| files);
            entries.extend(files.map(|file| SearchEntry::new(SearchSource::File, &file.path)));
        }
        store::search::extend(&mut tx, id, entries, through).await?;
        tx.commit().await?;
        Ok(!is_done)
    }
}
