//! What every handler does: take the caller from the connection, and turn an error into a status.

use futures::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use relay_proto::IDEMPOTENCY_KEY;
use relay_rules::refusal::{ErrorReason, Refusal};
use relay_wire::ToWire;
use sha2::{Digest, Sha256};
use tonic::{Request, Response, Status};

use crate::{
    errors::refusal_for,
    identity::{Caller, Idempotency, RevokedSignal},
};

const MAX_KEY_BYTES: usize = 128;

pub type Reply<T> = Result<Response<T>, Status>;
pub type Replies<T> = BoxStream<'static, Result<T, Status>>;

/// Answers a unary call from someone with a certificate.
pub async fn respond<Q, A, F>(request: Request<Q>, handler: impl FnOnce(Caller, Q) -> F) -> Reply<A>
where
    Q: prost::Name,
    F: Future<Output = anyhow::Result<A>>,
{
    let caller = Caller {
        idempotency: idempotency(&request).map_err(status)?,
        ..caller(&request)?
    };
    reply(handler(caller, request.into_inner())).await
}

pub async fn reply<A>(answer: impl Future<Output = anyhow::Result<A>>) -> Reply<A> {
    answer.await.map(Response::new).map_err(status)
}

/// The caller that `AuthLayer` found.
pub fn caller<T>(request: &Request<T>) -> Result<Caller, Status> {
    request
        .extensions()
        .get::<Caller>()
        .cloned()
        .ok_or_else(|| {
            status(Refusal::new(
                ErrorReason::Unauthenticated,
                "this call needs a client certificate",
            ))
        })
}

pub fn status(error: impl Into<anyhow::Error>) -> Status {
    refusal_for(&error.into()).to_wire().into()
}

fn idempotency<T: prost::Name>(request: &Request<T>) -> Result<Option<Idempotency>, Refusal> {
    let Some(key) = request.metadata().get(IDEMPOTENCY_KEY) else {
        return Ok(None);
    };
    let key = key
        .to_str()
        .ok()
        .filter(|key| (1..=MAX_KEY_BYTES).contains(&key.len()));
    let key = key.ok_or_else(|| {
        Refusal::invalid(format!(
            "an idempotency key has 1 to {MAX_KEY_BYTES} ASCII characters"
        ))
    })?;
    let input_hash = Sha256::new()
        .chain_update(T::NAME)
        .chain_update(request.get_ref().encode_to_vec())
        .finalize()
        .to_vec();
    Ok(Some(Idempotency {
        key: key.to_owned(),
        input_hash,
    }))
}

/// Answers a streaming call, until the caller's certificate ends.
pub async fn respond_with_stream<Q, A, F, Replied>(
    request: Request<Q>,
    handler: impl FnOnce(Caller, Q) -> F,
) -> Reply<Replies<A>>
where
    A: Send + 'static,
    F: Future<Output = anyhow::Result<Replied>>,
    Replied: Stream<Item = anyhow::Result<A>> + Send + 'static,
{
    let caller = caller(&request)?;
    let revoked = caller.revoked.clone();
    let replies = handler(caller, request.into_inner())
        .await
        .map_err(status)?;
    Ok(Response::new(
        stream::try_unfold((replies.boxed(), revoked), next_reply).boxed(),
    ))
}

type Streamed<A> = (BoxStream<'static, anyhow::Result<A>>, RevokedSignal);

async fn next_reply<A>(
    (mut replies, revoked): Streamed<A>,
) -> Result<Option<(A, Streamed<A>)>, Status> {
    let reply = tokio::select! {
        biased;
        refusal = revoked.wait() => Err(refusal.clone().into()),
        reply = replies.try_next() => reply,
    };
    Ok(reply
        .map_err(status)?
        .map(|reply| (reply, (replies, revoked))))
}
