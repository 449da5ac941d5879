//! A way to the pages for someone on another machine, where they are served only on loopback.

use std::{net::SocketAddr, pin::pin};

use derive_new::new;
use futures::{Stream, StreamExt};
use relay_rules::{identity::access, refusal::Refusal};
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_util::{io::ReaderStream, task::AbortOnDropHandle};

use crate::identity::Caller;

const CHUNK_BYTES: usize = 64 << 10;

#[derive(Clone, new)]
pub struct Tunnels {
    /// `None` if the pages have an address that others can reach.
    pages: Option<SocketAddr>,
}

impl Tunnels {
    /// Sends `requests` to the pages as one connection, and returns what those answer. A browser at
    /// the other end signs in like any other.
    pub async fn open<R>(
        &self,
        caller: &Caller,
        requests: R,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<Vec<u8>>> + use<R>>
    where
        R: Stream<Item = Vec<u8>> + Send + 'static,
    {
        access::require_person(&caller.account, "open the pages")?;
        let pages = self.pages.ok_or_else(|| {
            Refusal::wrong_state("the pages have an address of their own")
                .hint("Get a new sign-in link, which leads there")
        })?;
        let socket = TcpStream::connect(pages).await?;
        socket.set_nodelay(true)?;
        let (answers, mut sender) = socket.into_split();
        let sending = AbortOnDropHandle::new(tokio::spawn(async move {
            let mut requests = pin!(requests);
            while let Some(chunk) = requests.next().await {
                sender.write_all(&chunk).await?;
            }
            std::io::Result::Ok(())
        }));
        Ok(
            ReaderStream::with_capacity(answers, CHUNK_BYTES).map(move |chunk| {
                // The task lives as long as this stream.
                let _ = &sending;
                Ok(chunk?.to_vec())
            }),
        )
    }
}
