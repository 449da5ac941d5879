//! Passing wake-ups between the coordinators of one database. They share nothing else but its rows,
//! and one that is lost only costs time.

use std::time::Duration;

use relay_store::{Store, notices};
use uuid::Uuid;

use crate::hub::{Hub, Topic};

/// Whatever changes within this time goes out as one notice.
const COALESCE: Duration = Duration::from_millis(5);
const TOPICS_PER_NOTICE: usize = notices::MAX_PAYLOAD_BYTES / 64;
const RETRY: Duration = Duration::from_secs(1);

/// Never returns.
pub async fn relay_wakes(hub: &Hub, store: &Store) {
    let me = Uuid::new_v4();
    let tell = async {
        loop {
            for topics in hub.untold().await.chunks(TOPICS_PER_NOTICE) {
                // The scheduler reports a database that is away.
                let _ = notices::send(store, &serde_json::json!([me, topics]).to_string()).await;
            }
            tokio::time::sleep(COALESCE).await;
        }
    };
    let hear = async {
        loop {
            let _ = listen(hub, store, me).await;
            tokio::time::sleep(RETRY).await;
        }
    };
    tokio::join!(tell, hear);
}

async fn listen(hub: &Hub, store: &Store, me: Uuid) -> sqlx::Result<()> {
    let mut listener = notices::Listener::start(store).await?;
    while let Some(notice) = listener.next().await? {
        match serde_json::from_str::<(Uuid, Vec<Topic>)>(&notice) {
            Ok((sender, topics)) if sender != me => {
                topics.into_iter().for_each(|topic| hub.wake_here(topic))
            }
            _ => {}
        }
    }
    Ok(())
}
