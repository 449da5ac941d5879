//! The async runtime behind the tests, which are themselves synchronous.

use std::{net::SocketAddr, sync::LazyLock};

use relay_proto::{Refusal, v1::ErrorReason};
use tokio::{net::TcpListener, runtime::Runtime, task::JoinHandle};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// The reply to a gRPC call, or why it was refused.
pub fn reply<T>(
    call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
) -> Result<T, ErrorReason> {
    block_on(call)
        .map(tonic::Response::into_inner)
        .map_err(|status| Refusal::from(status).reason)
}

/// A listener on a free port of loopback, and its address.
pub fn listen() -> (TcpListener, SocketAddr) {
    let listener = block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// A server in the background, which stops when this is dropped.
pub struct Server(JoinHandle<()>);

impl Server {
    pub fn spawn(serve: impl Future<Output = ()> + Send + 'static) -> Self {
        Self(RUNTIME.spawn(serve))
    }

    pub fn http(listener: TcpListener, routes: axum::Router) -> Self {
        Self::spawn(async { axum::serve(listener, routes).await.unwrap() })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.abort();
    }
}
