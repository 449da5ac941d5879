//! What a query runs on.

use sqlx::{PgConnection, Postgres, Transaction};

/// A connection, in a transaction or not.
pub type Db = PgConnection;
pub type Tx = Transaction<'static, Postgres>;
