//! Lets many callers share one statement and its commit.

use std::time::Duration;

use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

const MAX_BATCH: usize = 500;

type Waiting<Item, Answer> = (Item, oneshot::Sender<Option<Answer>>);

pub struct Batcher<Item, Answer>(mpsc::UnboundedSender<Waiting<Item, Answer>>);

impl<Item, Answer> Clone for Batcher<Item, Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Item: Send + 'static, Answer: Send + 'static> Batcher<Item, Answer> {
    /// `write` answers a batch's items in their order. Batches begin at least `pace` apart, so a
    /// lone caller does not wait.
    pub fn start<F>(pace: Duration, write: impl Fn(Vec<Item>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = sqlx::Result<Vec<Option<Answer>>>> + Send,
    {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let is_full = batch.len() == MAX_BATCH;
                let next = Instant::now() + pace;
                let (items, callers): (Vec<_>, Vec<oneshot::Sender<_>>) = batch.drain(..).unzip();
                // Each caller meets a fault again by itself, and so one cannot fail the others.
                let answers = write(items).await.unwrap_or_default();
                for (caller, answer) in callers.into_iter().zip(answers) {
                    let _ = caller.send(answer);
                }
                if !is_full {
                    tokio::time::sleep_until(next).await;
                }
            }
        });
        Self(sender)
    }

    /// `None` if the item was passed over or its batch failed. The caller then goes the long way,
    /// which must be safe even if the batch did commit.
    pub async fn submit(&self, item: Item) -> Option<Answer> {
        let (caller, answer) = oneshot::channel();
        self.0.send((item, caller)).ok()?;
        answer.await.ok()?
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn callers_share_a_write_and_each_gets_its_own_answer() {
        let batcher = Batcher::start(Duration::from_millis(5), async |items: Vec<usize>| {
            let answer = |item: &usize| (*item != 1).then_some((*item, items.len()));
            Ok(items.iter().map(answer).collect())
        });

        let answers = join_all((0..3).map(|item| batcher.submit(item))).await;

        assert_eq!(answers, [Some((0, 3)), None, Some((2, 3))]);
    }
}
