//! Tells the person who is logged in here of offers, and of what becomes of their own.

use std::time::Duration;

use relay_checkouts::{call, client::Client};
use relay_home::Home;
use relay_program::describe;
use relay_proto::{ids::short, v1};
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use crate::desktop;

const POLL: Duration = Duration::from_secs(5);
/// The login is read again this often, since it is renewed, and may be replaced.
const POLLS_PER_LOGIN: usize = 60;

/// Blocks until `shutdown`.
pub fn run(home: Home, shutdown: CancellationToken, runtime: Handle) {
    runtime.block_on(shutdown.run_until_cancelled(async {
        loop {
            if let Err(error) = poll(&home).await {
                tracing::debug!("cannot ask for news: {}", describe(&error));
                tokio::time::sleep(POLL).await;
            }
        }
    }));
}

async fn poll(home: &Home) -> anyhow::Result<()> {
    let client = Client::new(&home.login()?)?;
    for _ in 0..POLLS_PER_LOGIN {
        for news in call!(client.checkouts().take_news, v1::TakeNewsRequest {})?.news {
            let id = short(&news.conversation);
            match &news.offer {
                Some(offer) => desktop::notify_once(
                    offer,
                    &news.text,
                    &format!("{}\nrelayctl continue {id}", news.title),
                ),
                None => desktop::notify(&news.text, &format!("{}\nrelayctl show {id}", news.title)),
            }
        }
        tokio::time::sleep(POLL).await;
    }
    Ok(())
}
