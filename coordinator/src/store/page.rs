//! Paging by a row's `ordinal`.

use relay_proto::Refusal;
use sqlx::{Row, postgres::PgRow};

const DEFAULT_SIZE: i64 = 100;
const MAX_SIZE: i64 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// The ordinal that ended the page before, or 0.
    pub after: i64,
    pub size: i64,
}

/// A page's items, and the token of the next page if there is one.
pub type Paged<T> = (Vec<T>, String);

impl Page {
    pub const ALL: Self = Self {
        after: 0,
        size: i32::MAX as i64,
    };

    pub fn new(size: i32, token: &str) -> Result<Self, Refusal> {
        let after = if token.is_empty() {
            Ok(0)
        } else {
            token.parse()
        };
        let after = after.map_err(|_| {
            Refusal::invalid("that is not a page token").hint("Pass `next_page_token` as it came")
        })?;
        Ok(Self {
            after,
            size: if size > 0 {
                MAX_SIZE.min(size.into())
            } else {
                DEFAULT_SIZE
            },
        })
    }

    /// One more than the size, to learn whether another page follows.
    pub(super) fn limit(self) -> i64 {
        self.size + 1
    }

    pub(super) fn cut<T>(
        self,
        rows: Vec<PgRow>,
        read: impl Fn(&PgRow) -> sqlx::Result<T>,
    ) -> sqlx::Result<Paged<T>> {
        let shown = &rows[..rows.len().min(self.size as usize)];
        let last = shown
            .last()
            .filter(|_| shown.len() < rows.len())
            .map(|row| row.try_get::<i64, _>("ordinal"))
            .transpose()?;
        Ok((
            shown.iter().map(read).collect::<Result<_, _>>()?,
            last.map(|last| last.to_string()).unwrap_or_default(),
        ))
    }
}
