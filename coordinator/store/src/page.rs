//! Paging by a row's `ordinal`.

use relay_rules::refusal::Refusal;

const DEFAULT_SIZE: i64 = 100;
const MAX_SIZE: i64 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// The ordinal that ended the page before, or 0.
    pub after: i64,
    pub size: i64,
}

#[derive(Debug)]
pub struct Paged<T> {
    pub items: Vec<T>,
    /// Empty on the last page.
    pub next_token: String,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            next_token: String::new(),
        }
    }
}

impl Page {
    pub const ALL: Self = Self {
        after: 0,
        size: i32::MAX as i64,
    };
    pub const FIRST: Self = Self {
        after: 0,
        size: DEFAULT_SIZE,
    };

    /// A `size` of 0 or less means the default, and an empty `token` the first page.
    pub fn new(size: i32, token: &str) -> Result<Self, Refusal> {
        let after = match token {
            "" => 0,
            _ => token.parse().map_err(|_| {
                Refusal::invalid("that is not a page token")
                    .hint("Pass `next_page_token` as it came")
            })?,
        };
        let size = match size {
            ..=0 => DEFAULT_SIZE,
            _ => MAX_SIZE.min(size.into()),
        };
        Ok(Self { after, size })
    }

    /// One more than the size, to learn whether another page follows.
    pub(crate) fn limit(self) -> i64 {
        self.size + 1
    }

    /// Turns the rows of a query with [`Self::limit`] into a page.
    pub(crate) fn finish<Row, T>(
        self,
        mut rows: Vec<Row>,
        ordinal: impl Fn(&Row) -> i64,
        read: impl FnMut(Row) -> sqlx::Result<T>,
    ) -> sqlx::Result<Paged<T>> {
        let has_more = rows.len() as i64 > self.size;
        rows.truncate(self.size as usize);
        let last = rows.last().filter(|_| has_more).map(ordinal);
        Ok(Paged {
            items: rows.into_iter().map(read).collect::<Result<_, _>>()?,
            next_token: last.map(|last| last.to_string()).unwrap_or_default(),
        })
    }
}
