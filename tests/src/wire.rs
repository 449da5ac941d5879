//! A TCP proxy between a worker and its coordinator, which a test can cut, silence or slow down.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::Notify,
    task::JoinSet,
};

use crate::runtime::{Server, listen};

pub struct Wire {
    pub address: String,
    state: Arc<State>,
    _server: Server,
}

#[derive(Default)]
struct State {
    down: AtomicBool,
    /// Bytes a second towards the coordinator, for each connection. 0 is no limit.
    rate: AtomicU64,
    carried: AtomicU64,
    close: Notify,
    silence: Notify,
}

impl Wire {
    pub fn to(coordinator: &str) -> Self {
        Self::balancing(&[coordinator])
    }

    /// Each connection goes to the next of them that accepts it.
    pub fn balancing(coordinators: &[&str]) -> Self {
        let (listener, address) = listen();
        let coordinators = coordinators
            .iter()
            .map(|address| address.parse().unwrap())
            .collect();
        let state = Arc::<State>::default();
        Self {
            address: address.to_string(),
            _server: Server::spawn(serve(listener, coordinators, state.clone())),
            state,
        }
    }

    /// Closes every connection, and each new one until [`Self::mend`].
    pub fn cut(&self) {
        self.state.down.store(true, Relaxed);
        self.state.close.notify_waiters();
    }

    /// The present connections stay open and carry nothing ever again, as after a laptop has slept.
    pub fn silence(&self) {
        self.state.silence.notify_waiters();
    }

    /// The bytes that have passed either way since this was last asked.
    pub fn take_count(&self) -> u64 {
        self.state.carried.swap(0, Relaxed)
    }

    pub fn mend(&self) {
        self.state.down.store(false, Relaxed);
    }

    pub fn slow_to(&self, bytes_a_second: u64) {
        self.state.rate.store(bytes_a_second, Relaxed);
    }
}

async fn serve(listener: TcpListener, mut coordinators: Vec<SocketAddr>, state: Arc<State>) {
    let mut connections = JoinSet::new();
    while let Ok((near, _)) = listener.accept().await {
        while connections.try_join_next().is_some() {}
        coordinators.rotate_left(1);
        let addresses = coordinators.clone();
        let state = state.clone();
        connections.spawn(async move {
            let closed = state.close.notified();
            let silenced = state.silence.notified();
            let far = TcpStream::connect(&addresses[..])
                .await
                .ok()
                .filter(|_| !state.down.load(Relaxed))?;
            near.set_nodelay(true).and(far.set_nodelay(true)).ok()?;
            let (mut near_in, mut near_out) = near.into_split();
            let (mut far_in, mut far_out) = far.into_split();
            let unlimited = AtomicU64::new(0);
            tokio::select! {
                _ = carry(&mut near_in, &mut far_out, &state.rate, &state.carried) => {}
                _ = carry(&mut far_in, &mut near_out, &unlimited, &state.carried) => {}
                () = closed => {}
                () = silenced => state.close.notified().await,
            }
            Some(())
        });
    }
}

async fn carry(
    from: &mut OwnedReadHalf,
    to: &mut OwnedWriteHalf,
    rate: &AtomicU64,
    carried: &AtomicU64,
) -> Option<()> {
    let mut buffer = vec![0; 16 << 10];
    loop {
        let count = from
            .read(&mut buffer)
            .await
            .ok()
            .filter(|count| *count > 0)?;
        to.write_all(&buffer[..count]).await.ok()?;
        carried.fetch_add(count as u64, Relaxed);
        if let Some(millis) = (count as u64 * 1000).checked_div(rate.load(Relaxed)) {
            tokio::time::sleep(Duration::from_millis(millis)).await;
        }
    }
}
